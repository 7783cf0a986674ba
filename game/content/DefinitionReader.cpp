#include "content/DefinitionReader.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "content/Content.hpp"
#include "content/MapReader.hpp"
#include "content/RecolouringReader.hpp"
#include "entities/PartList.hpp"

namespace anabasis {
namespace {

/// The size limit of a definition, since every spawn gets a copy of what it lists.
constexpr std::size_t maxDefinitionValues = 5000;

std::size_t countValues(const Value& value) {
  std::size_t count = 1;
  if (value.is(Value::Type::List) || value.is(Value::Type::Object)) {
    for (const Value& child : value.is(Value::Type::List) ? value.items() : value.members()) {
      count += countValues(child);
    }
  }
  return count;
}

char readSymbol(const Value& value) {
  const std::string& text = value.text();
  if (text.size() != 1 || text[0] <= ' ' || (tileOf(text[0]) && text[0] != riverSymbol)) {
    value.fail("a symbol must be one ASCII character that does not stand for terrain");
  }
  return text[0];
}

void readIdentity(Fields& fields, DefinitionBuilder& builder) {
  Definition& definition = builder.definition;
  const Value* figure = fields.optional("figure");
  const Value* symbol = fields.optional("symbol");
  fields.optional("size");
  definition.drops = fields.items("drops");
  definition.isAbstract = fields.boolean("abstract", false);
  definition.identity.title = fields.text("title", definition.identity.kind.text());
  definition.identity.sprite = fields.name("sprite");
  definition.symbol = symbol != nullptr ? readSymbol(*symbol) : '\0';
  definition.identity.figure =
      figure != nullptr ? builder.content.fileNamed("figures", "figure", *figure) : Name{};
  definition.size = fields.required("size").vec2(0.2F, 200.0F);
  if (const Value* colours = fields.optional("colours")) {
    if (figure == nullptr) {
      colours->fail(R"("colours" needs "figure")");
    }
    definition.identity.colours = std::make_shared<const Recolouring>(readRecolouring(*colours));
  }
}

void readPart(const PartType& part, const Value& value, DefinitionBuilder& builder) {
  for (const std::string& other : part.needs) {
    if (!builder.definition.has(other)) {
      value.fail(fmt::format(R"("{}" needs "{}")", part.name, other));
    }
  }
  for (const std::string& other : part.excludes) {
    if (builder.definition.has(other)) {
      value.fail(fmt::format(R"("{}" cannot go with "{}")", part.name, other));
    }
  }
  part.read(value, builder);
}

}  // namespace

Definition readDefinition(const Name& kind, Value source, const Content& content) {
  if (const std::size_t count = countValues(source); count > maxDefinitionValues) {
    source.fail(fmt::format("with what it inherits, this has {} values, and the limit is {}", count,
                            maxDefinitionValues));
  }
  DefinitionBuilder builder{content, {.identity = {.kind = kind}, .source = std::move(source)}};
  Fields fields{builder.definition.source};
  fields.format();
  for (const char* key : {"inherits", "abstract", "title", "sprite", "colours", "drops"}) {
    fields.optional(key);
  }
  Faults faults;
  std::set<std::string> faulty;
  auto parts = std::make_shared<std::vector<Name>>();
  faults.attempt([&] { readIdentity(fields, builder); });
  for (const PartType& part : content.vocabulary().parts) {
    if (const Value* value = fields.optional(part.name)) {
      parts->emplace_back(part.name);
      // A part that builds on a faulty one would only repeat that fault in other words.
      const bool sound = std::ranges::none_of(
          part.buildsOn, [&](const std::string& other) { return faulty.contains(other); });
      if (sound && !faults.attempt([&] { readPart(part, *value, builder); })) {
        faulty.insert(part.name);
      }
    }
  }
  faults.attempt([&] { fields.finish(); });
  if (builder.definition.has("hero") != (kind == "hero")) {
    faults.add(builder.definition.source.place(),
               R"(the kind "hero", and no other, has a "hero" part)");
  }
  faults.throwIfAny();
  if (builder.needsActing) {
    builder.addActing();
  }
  if (builder.definition.has("tasks")) {
    builder.add<PartList>(std::move(parts));
  }
  return std::move(builder.definition);
}

}  // namespace anabasis
