#include "content/SpawnList.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "components/fixtures/GiftComponent.hpp"
#include "components/fixtures/Switching.hpp"
#include "content/Content.hpp"
#include "data/Json.hpp"
#include "data/Spelling.hpp"

namespace anabasis {
namespace {

bool isTheHero(const Spawn& spawn) {
  return spawn.definition->identity.kind == "hero";
}

/// Whether it has the part, where "switchable" stands for any that a switch can work.
bool hasPart(const Definition& definition, const std::string& part) {
  const auto has = [&](const char* each) { return definition.has(each); };
  return part == switchablePart ? std::ranges::any_of(switchableParts, has) : definition.has(part);
}

/// Applies a spawn's changes to its kind. A change can invalidate a value in the kind's own file,
/// and then the error names both places.
std::shared_ptr<const Definition> amended(const Content& content, const Definition& base,
                                          const Value& changes) {
  try {
    return content.amend(base, changes);
  } catch (const DataError& error) {
    std::vector<std::string> lines = error.lines();
    for (std::string& line : lines) {
      if (!line.starts_with(*changes.place().file + ':')) {
        line = DataError{changes.place(), fmt::format("with these changes, {}", line)}.what();
      }
    }
    throw DataError{lines};
  }
}

}  // namespace

void SpawnList::addSymbol(const MapDrawing::Symbol& symbol) {
  std::string known = "# = ^ H ~ .";
  for (const auto& [name, definition] : content_.definitions()) {
    if (definition->symbol == '\0') {
      continue;
    }
    if (symbol.character == std::string{definition->symbol}) {
      add({.definition = definition, .foot = symbol.foot}, symbol.place);
      return;
    }
    known += {' ', definition->symbol};
  }
  content_.throwIfSymbolIsFaulty(symbol.character);
  throw DataError{symbol.place, fmt::format("unknown map symbol {}; the symbols are {}",
                                            quoteJson(symbol.character), known)};
}

void SpawnList::addEntry(const Value& entry) {
  Fields fields{entry};
  Spawn spawn{.definition = content_.kindNamed(fields.required("kind")),
              .foot = {fields.required("x").number(), fields.required("y").number()},
              .inReserve = fields.boolean("reserve", false)};
  if (const Value* id = fields.optional("id")) {
    spawn.label = readShortName(*id);
  }
  if (const Value* facing = fields.optional("facing")) {
    spawn.facing =
        facing->choice<Facing>("side", {{"left", Facing::Left}, {"right", Facing::Right}});
  }
  if (const Value* delay = fields.optional("returnsAfter")) {
    spawn.returnsAfter = delay->duration();
  }
  spawn.waitsAsStatue = fields.boolean("statue", false);
  if (spawn.waitsAsStatue && !spawn.inReserve) {
    fields.required("statue").fail(R"(a statue needs "reserve": true)");
  }
  spawn.formerly = fields.name("formerly");
  if (const Value* changes = fields.optional("with")) {
    spawn.definition = amended(content_, *spawn.definition, *changes);
  }
  fields.finish();
  if (isTheHero(spawn) &&
      (spawn.inReserve || spawn.returnsAfter || !(spawn.label.empty() || spawn.label == "hero"))) {
    entry.fail(R"(the hero's id is always "hero", and he takes no "reserve" or "returnsAfter")");
  }
  add(std::move(spawn), entry.place());
}

void SpawnList::add(Spawn spawn, const Place& place) {
  const Definition& definition = *spawn.definition;
  const auto fail = [&](std::string_view fault) {
    throw DataError{place, fmt::format("the {} at x {}, y {} {}", definition.identity.kind.text(),
                                       spawn.foot.x, spawn.foot.y, fault)};
  };
  if (!terrain_.bounds().contains(spawn.foot)) {
    fail(fmt::format("is outside the map, which is {} by {}", terrain_.width(), terrain_.height()));
  }
  // A body that only brushes a wall is pushed clear, so its middle is what must be free.
  const bool hasBody = definition.has("movement") || definition.has("hero");
  const float height = hasBody ? definition.size.y : 0.1F;
  const bool mayBeSunk =
      definition.has("flood") || definition.has("storm") || definition.has("current");
  if (!mayBeSunk &&
      terrain_.touches({spawn.foot + Vec2{0, 0.02F}, spawn.foot + Vec2{0, height - 0.02F}},
                       Tile::Solid)) {
    fail(terrain_.at(spawn.foot) == Tile::Solid
             ? "is inside a wall"
             : fmt::format("is inside a wall: it needs {} tiles of headroom", height));
  }
  if (const auto* gift = definition.find<GiftSettings>(); gift != nullptr && gift->fight.empty()) {
    fail(R"(needs the fight that wins it: "with": {"gift": {"for": "ID"}})");
  }
  if (isTheHero(spawn)) {
    spawn.label = "hero";
  }
  entries_.push_back({std::move(spawn), place});
}

void SpawnList::nameTheUnnamed(Faults& faults) {
  for (const Entry& entry : entries_) {
    const Name& label = entry.spawn.label;
    if (!label.empty() && !byLabel_.emplace(label, &entry).second) {
      // A place in a Tiled map has no line, but names the object.
      const Place& first = byLabel_.at(label)->place;
      faults.add(entry.place, fmt::format(R"(there is already a "{}", {})", label.text(),
                                          first.line == 0 ? "at " + *first.file
                                                          : fmt::format("on line {}", first.line)));
    }
  }
  std::map<Name, int> counts;
  for (Entry& entry : entries_) {
    const Name& kind = entry.spawn.definition->identity.kind;
    while (entry.spawn.label.empty()) {
      const Name label{fmt::format("{}-{}", kind.text(), ++counts[kind])};
      entry.spawn.label = byLabel_.emplace(label, &entry).second ? label : Name{};
    }
  }
}

void SpawnList::checkReferences(Faults& faults) const {
  for (const Entry& entry : entries_) {
    for (const Definition::Reference& reference : entry.spawn.definition->references) {
      const auto fits = [&](const Entry* other) {
        return hasPart(*other->spawn.definition, reference.part) && !isTheHero(other->spawn);
      };
      const auto found = byLabel_.find(reference.id.name());
      if (found != byLabel_.end() && fits(found->second)) {
        continue;
      }
      std::vector<std::string> candidates;
      for (const auto& [label, other] : byLabel_) {
        if (fits(other)) {
          candidates.emplace_back(label.text());
        }
      }
      faults.add(reference.id.place(),
                 unknownName(reference.part == switchablePart
                                 ? "spawn that a switch can work:"
                                 : fmt::format(R"(spawn with "{}":)", reference.part),
                             reference.id.text(), candidates));
      break;
    }
  }
}

std::vector<Spawn> SpawnList::finish(const Place& level) {
  std::stable_partition(entries_.begin(), entries_.end(),
                        [](const Entry& entry) { return isTheHero(entry.spawn); });
  if (entries_.empty() || !isTheHero(entries_.front().spawn)) {
    throw DataError{level,
                    R"(the level has no hero: put "@" in the map, or spawn the kind "hero")"};
  }
  Faults faults;
  nameTheUnnamed(faults);
  checkReferences(faults);
  faults.throwIfAny();

  std::vector<Spawn> spawns;
  spawns.reserve(entries_.size());
  for (const Entry& entry : entries_) {
    spawns.push_back(entry.spawn);
  }
  return spawns;
}

}  // namespace anabasis
