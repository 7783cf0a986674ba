#include "world/workbench/Tuning.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "ai/tokens/AITokenHolder.hpp"
#include "data/Fields.hpp"
#include "data/Json.hpp"
#include "data/Spelling.hpp"

namespace anabasis::tuning {
namespace {

Edit placeIn(const JsonText& text, const std::filesystem::path& file, const JsonText::Keys& keys) {
  return {file, keys, text.find(keys).value_or("")};
}

/// The level's own count for a tag, under whatever letter case it uses.
std::optional<Edit> levelTokenCount(const Name& tag, const ContentEditor& editor) {
  const JsonText level = editor.textOf(editor.levelFile());
  const Value counts = parseJson(level.find({"tokens"}).value_or("{}"), "tokens");
  for (const Value& count : counts.members()) {
    if (lowerCase(count.key()) == lowerCase(tag.text())) {
      return placeIn(level, editor.levelFile(), {"tokens", count.key()});
    }
  }
  return std::nullopt;
}

/// Null unless the keys lead to a number.
const Value* numberAt(const Value& object, std::initializer_list<std::string_view> keys) {
  const Value* value = &object;
  for (const std::string_view key : keys) {
    value = value != nullptr && value->is(Value::Type::Object) ? value->find(key) : nullptr;
  }
  return value != nullptr && value->is(Value::Type::Number) ? value : nullptr;
}

/// Null if the level's list is no longer what `level` was read from.
const Spawn* spawnListedAs(const Value& entry, const Level& level) {
  Fields fields{entry};
  const Vec2 foot{fields.number("x", 0.0F), fields.number("y", 0.0F)};
  const std::string kind = lowerCase(fields.text("kind"));
  const Name id = fields.name("id");
  const auto found = std::ranges::find_if(level.spawns, [&](const Spawn& spawn) {
    return id.empty() ? spawn.foot == foot && spawn.definition->identity.kind.text() == kind
                      : spawn.label == id;
  });
  return found != level.spawns.end() ? &*found : nullptr;
}

std::vector<Holder> spawnsWithOwnPriority(const ContentEditor& editor, const Level& level) {
  const Value file = parseJson(editor.textOf(editor.levelFile()).text(), level.id);
  Fields fields{file};
  const std::vector<Value>& entries = fields.items("spawns");
  std::vector<Holder> holders;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const Value* own = numberAt(entries[index], {"with", "tokens", "priority"});
    if (const Spawn* spawn = own != nullptr ? spawnListedAs(entries[index], level) : nullptr) {
      const JsonText::Keys keys{"spawns", std::to_string(index), "with", "tokens", "priority"};
      holders.push_back({spawn->label,
                         spawn->definition->identity.kind,
                         own->integer(),
                         {editor.levelFile(), keys}});
    }
  }
  return holders;
}

}  // namespace

Edit TunedNumber::changedTo(float number) const {
  Edit edit = place;
  const std::string written = fmt::format("{:.4g}", number);
  if (place.json.starts_with('{')) {
    edit.keys.emplace_back(nameOf(difficulty));
    edit.json = written;
    return edit;
  }
  const std::string old = place.json.empty() || place.json == "null" ? "0" : place.json;
  std::vector<std::string> members;
  members.reserve(difficultyNames.size());
  for (const std::string_view name : difficultyNames) {
    members.push_back(fmt::format(R"("{}": {})", name, name == nameOf(difficulty) ? written : old));
  }
  edit.json = fmt::format("{{{}}}", fmt::join(members, ", "));
  return edit;
}

std::vector<Pool> poolsOf(const ContentEditor& editor, const LoadedContent& loaded,
                          Difficulty difficulty) {
  const std::vector<AITokenData> rules = loaded.content->tokenPools(loaded.level, difficulty);
  std::vector<Pool> pools;
  for (const std::string& name : loaded.content->files().namesIn("tokens")) {
    const std::filesystem::path file = "tokens/" + name + ".json";
    const JsonText text = editor.textOf(file);
    const Name tag = parseJson(text.find({"tag"}).value_or("null"), file.string()).name();
    const auto data = std::ranges::find(rules, tag, &AITokenData::tag);
    if (data == rules.end()) {
      continue;
    }
    const std::optional<Edit> levelCount =
        loaded.level.tokenCounts.contains(tag) ? levelTokenCount(tag, editor) : std::nullopt;
    pools.push_back({*data,
                     {levelCount.value_or(placeIn(text, file, {"count"})), difficulty},
                     {placeIn(text, file, {"cooldown"}), difficulty},
                     placeIn(text, file, {"acquire"}),
                     placeIn(text, file, {"preempt"})});
  }
  return pools;
}

Edit withCondition(Edit condition, const std::string& json) {
  condition.json = json.find_first_not_of(" \t\r\n") == std::string::npos ? "null" : json;
  return condition;
}

std::vector<const Definition*> creaturesOf(const LoadedContent& loaded) {
  std::vector<const Definition*> creatures;
  for (const auto& [name, kind] : loaded.content->definitions()) {
    if (!kind->isAbstract && kind->has("tasks") && kind->references.empty()) {
      creatures.push_back(kind.get());
    }
  }
  return creatures;
}

std::filesystem::path fileOf(const Definition& kind, const LoadedContent& loaded) {
  for (const std::string folder : {"creatures", "objects"}) {
    for (const std::string& name : loaded.content->files().namesIn(folder)) {
      if (lowerCase(name) == kind.identity.kind.text()) {
        return fmt::format("{}/{}.json", folder, name);
      }
    }
  }
  return fmt::format("creatures/{}.json", kind.identity.kind.text());
}

std::vector<Holder> holdersOf(const ContentEditor& editor, const LoadedContent& loaded) {
  std::vector<Holder> holders = spawnsWithOwnPriority(editor, loaded.level);
  for (const Definition* kind : creaturesOf(loaded)) {
    if (kind->has("tokens")) {
      const Value* priority = numberAt(kind->source, {"tokens", "priority"});
      holders.push_back({{},
                         kind->identity.kind,
                         priority != nullptr ? priority->integer() : TokenHolderSettings{}.priority,
                         {fileOf(*kind, loaded), {"tokens", "priority"}}});
    }
  }
  return holders;
}

const Holder* findHolder(const std::vector<Holder>& holders, const Identity& creature) {
  const auto found = std::ranges::find_if(holders, [&creature](const Holder& holder) {
    return holder.label.empty() ? holder.kind == creature.kind : holder.label == creature.label;
  });
  return found != holders.end() ? &*found : nullptr;
}

}  // namespace anabasis::tuning
