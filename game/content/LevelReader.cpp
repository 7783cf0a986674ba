#include "content/LevelReader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "content/Content.hpp"
#include "content/PropList.hpp"
#include "content/SpawnList.hpp"
#include "content/definition/DefinitionBuilder.hpp"

namespace anabasis {
namespace {

void readDecorList(const Value& list, const Content& content, Level& level) {
  const Value catalogue = readPropList(content.files());
  std::vector<std::string> props;
  for (const Value& prop : catalogue.members()) {
    props.push_back(prop.key());
  }
  Faults faults;
  for (const Value& item : list.items()) {
    faults.attempt([&] {
      Fields fields{item};
      level.decor.push_back({.prop = Name{props[fields.required("prop").indexIn("prop", props)]},
                             .foot = {fields.required("x").number(-100.0F, 5000.0F),
                                      fields.required("y").number(-100.0F, 5000.0F)},
                             .scale = fields.number("scale", 1.0F, 0.1F, 10.0F),
                             .flipped = fields.boolean("flipped", false)});
      fields.finish();
    });
  }
  faults.throwIfAny();
}

void readRooms(const Value& list, const Content& content, Level& level) {
  constexpr std::size_t mostRooms = 500;
  if (list.items().size() > mostRooms) {
    list.fail(fmt::format("the level has more than the limit of {} rooms", mostRooms));
  }
  for (const Value& item : list.items()) {
    Fields fields{item};
    LevelRoom room{.id = readShortName(fields.required("id")),
                   .name = fields.text("name"),
                   .box = Box::spanning(fields.required("from").vec2(-100.0F, 5000.0F),
                                        fields.required("to").vec2(-100.0F, 5000.0F)),
                   .isHidden = fields.boolean("hidden", false)};
    if (const Value* region = fields.optional("region")) {
      room.region = content.fileNamed("regions", "region", *region);
    }
    fields.finish();
    if (std::ranges::count(level.rooms, room.id, &LevelRoom::id) > 0) {
      item.fail(fmt::format(R"(there is already a room "{}")", room.id.text()));
    }
    level.rooms.push_back(std::move(room));
  }
}

void readGifts(const Value& list, const Content& content, Level& level) {
  for (const Value& item : list.items()) {
    const Name name = content.itemNamed(item);
    level.gifts.push_back(
        {name, std::ranges::find(content.items(), name, &ItemSpec::name)->abilities});
  }
}

void readPoolSizes(const Value& counts, const Content& content, Level& level) {
  for (const Value& count : counts.members()) {
    const Value tag{Value::Type::Text, count.place(), 0.0, count.key()};
    level.tokenCounts[content.tagNamed(tag)] = readTokenCounts(count);
  }
}

void readPopulatedMap(const Value& rows, const Value* entries, bool hasRivers,
                      const Content& content, Level& level) {
  MapDrawing drawing = readMap(rows, hasRivers);
  level.map = std::move(drawing.terrain);
  SpawnList spawns{content, level.map};
  Faults faults;
  for (const MapDrawing::Symbol& symbol : drawing.symbols) {
    faults.attempt([&] { spawns.addSymbol(symbol); });
  }
  if (entries != nullptr) {
    if (drawing.symbols.size() + entries->items().size() > maxSpawns) {
      entries->fail(fmt::format("the level has more than the limit of {} spawns", maxSpawns));
    }
    for (const Value& entry : entries->items()) {
      faults.attempt([&] { spawns.addEntry(entry); });
    }
  }
  faults.throwIfAny();
  level.spawns = spawns.finish(rows.place());
}

}  // namespace

Level readLevel(const std::string& id, const Value& file, const Content& content) {
  Fields fields{file};
  fields.format();
  Level level{.id = id, .name = id, .region = "dungeon"};
  Faults faults;
  const auto readIfThere = [&](std::string_view key, const auto& read) {
    if (const Value* value = fields.optional(key)) {
      faults.attempt([&] { read(*value); });
    }
  };
  readIfThere("name", [&](const Value& name) { level.name = name.text(); });
  readIfThere("region", [&](const Value& name) {
    level.region = content.fileNamed("regions", "region", name);
  });
  level.music = level.region;
  readIfThere("music",
              [&](const Value& name) { level.music = content.fileNamed("music", "music", name); });
  readIfThere("decor", [&](const Value& list) { readDecorList(list, content, level); });
  readIfThere("gifts", [&](const Value& list) { readGifts(list, content, level); });
  readIfThere("rooms", [&](const Value& list) { readRooms(list, content, level); });
  readIfThere("tokens", [&](const Value& counts) { readPoolSizes(counts, content, level); });
  readIfThere("showTokens", [&](const Value& shown) { level.showsTokens = shown.boolean(); });

  bool hasRivers = std::ranges::none_of(
      content.definitions(), [](const auto& kind) { return kind.second->symbol == riverSymbol; });
  readIfThere("rivers", [&](const Value& rivers) { hasRivers = rivers.boolean(); });

  const Value* entries = fields.optional("spawns");
  faults.attempt(
      [&] { readPopulatedMap(fields.required("map"), entries, hasRivers, content, level); });
  faults.attempt([&] { fields.finish(); });
  faults.throwIfAny();
  return level;
}

}  // namespace anabasis
