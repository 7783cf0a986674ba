#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/Abilities.hpp"
#include "core/Difficulty.hpp"
#include "core/GameTime.hpp"
#include "core/Name.hpp"
#include "core/TileMap.hpp"

namespace anabasis {

struct Definition;

struct Spawn {
  /// The spawn's id, unique in the level.
  Name label;
  std::shared_ptr<const Definition> definition;
  Vec2 foot;
  Facing facing = Facing::Right;
  /// The spawn stays out of the level until an encounter calls it.
  bool inReserve = false;
  /// If set, the entity comes back this long after each death.
  std::optional<Ticks> returnsAfter;
  /// While in reserve, it stands in the level as a statue of itself.
  bool waitsAsStatue = false;
  /// Its id in an earlier version of the level. If a save says that that is gone, so is this.
  Name formerly;
};

/// A prop behind the action. The simulation ignores it.
struct Decoration {
  Name prop;
  Vec2 foot;
  float scale = 1.0F;
  bool flipped = false;
};

/// A part of a level, as the camera, the map and the backdrop know it. It changes nothing in play.
struct LevelRoom {
  Name id;
  /// What the map calls it. It may be empty.
  std::string name;
  Box box;
  /// The region whose backdrop it has. Empty for the level's own.
  Name region;
  /// It looks like rock until the hero has been in it.
  bool isHidden = false;
};

struct Level {
  /// The file's name without its extension.
  std::string id;
  std::string name;
  Name region;
  Name music;
  TileMap map;
  /// Everything that the level spawns. The hero is first.
  std::vector<Spawn> spawns;
  std::vector<Decoration> decor;
  /// Token pool sizes that differ from the usual, by tag.
  std::map<Name, PerDifficulty<int>> tokenCounts;
  bool showsTokens = false;
  std::vector<LevelRoom> rooms;
  struct Gift {
    Name item;
    Abilities abilities;
  };
  /// The items that the hero is sure to have here.
  std::vector<Gift> gifts;

  /// The index of the smallest room that holds the point.
  std::optional<std::size_t> roomAt(Vec2 point) const;
};

}  // namespace anabasis
