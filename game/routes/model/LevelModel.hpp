#pragma once

#include <optional>
#include <vector>

#include "components/fixtures/CrumbleComponent.hpp"
#include "components/fixtures/CurrentComponent.hpp"
#include "components/fixtures/HazardComponent.hpp"
#include "components/fixtures/LiftComponent.hpp"
#include "content/Level.hpp"
#include "core/Abilities.hpp"
#include "routes/model/BoxIndex.hpp"
#include "routes/model/HeroMoves.hpp"

namespace anabasis::routes {

/// In place of the number of a platform, a spot or the like.
inline constexpr int none = -1;

/// A platform that is no tile: a lift, or something that crumbles.
struct MovingPlatform {
  bool isLift() const { return trip > 0; }
  LiftPath path() const { return {travel, trip, rest}; }
  CrumbleSettings crumbling() const { return {holds, returnsAfter}; }
  Ticks period() const { return path().period(); }
  /// How far it is from `box`, once `age` ticks of its cycle have run.
  Vec2 offsetAt(Ticks age) const { return isLift() ? path().offsetAt(age) : Vec2{}; }
  Box sweep() const {
    const Box offsets = Box::spanning({}, travel);
    return {box.min + offsets.min, box.max + offsets.max};
  }

  Name label;
  Box box;

  Vec2 travel;
  Ticks trip = 0;
  Ticks rest = 0;

  Ticks holds = 0;
  Ticks returnsAfter = 0;
  /// The barrier that stands for its waiting for a switch.
  int lock = none;
};

struct TimedHazard {
  Name label;
  Box box;
  HazardSettings beat;
};

/// A belt, a wind or an updraught.
struct Current {
  /// Whether it can be counted on to be running, once its `lock` is open.
  bool isSteady() const { return settings.beat.steady && settings.whileAlive.empty(); }

  Name label;
  Box box;
  CurrentSettings settings;
  /// The barrier that stands for its waiting for a switch.
  int lock = none;
};

/// Something that the hero does to open barriers, other than walking into a fight.
struct Switch {
  enum class Action : std::uint8_t { Touch, Pull, Strike, Ram, Reflect };

  Name label;
  Action action = Action::Touch;
  Box box;
  /// He can do it when his body overlaps this.
  Box trigger;
  /// The barrier of the gift that it needs.
  int needs = none;
  /// How long it keeps its barriers open. 0 for ever.
  Ticks holds = 0;
  std::vector<int> opens;
};

/// One way to open a barrier: an opener, or a switch with that switch's `needs` and `holds`.
struct Trigger {
  Box box;
  int switchNumber = none;
  int needs = none;
  Ticks holds = 0;
};

/// What a route may not cross unasked: a gate, a steady hazard, or an exit, which would end the
/// level. One with no box stands for something else that a move needs first: a gift, or the switch
/// of a lift or an updraught.
struct Barrier {
  Name label;
  Box box;
  bool isExit = false;
  bool startsShut = false;
  /// The boxes of the encounters that open it.
  std::vector<Box> openers;
  /// The numbers of the switches that do.
  std::vector<int> switches;
  /// While shut, it is a wall.
  bool isSolid = true;

  bool canOpen() const { return !openers.empty() || !switches.empty(); }
};

/// A gift that the hero has in the level, or can win there.
struct Gift {
  Name item;
  Abilities abilities;
  /// Shut until he has it.
  int barrier = none;
};

/// A pickup or a marker: something that the hero goes to touch.
struct Prize {
  /// Its place in Level::spawns.
  std::size_t spawn = 0;
  Vec2 foot;
  /// If his body overlaps this, he has surely touched it.
  Box box;
  /// Its barrier, if it is an exit.
  int barrier = none;
  /// A marker or an item, and not mere gold or health.
  bool isWorthAGate = false;
};

/// What a level file says about getting about in it: all that somebody who knows the level knows.
class LevelModel {
 public:
  explicit LevelModel(const Level& level);

  /// The sides of the map are walls.
  bool isSolid(int x, int y) const {
    return x < 0 || x >= map.width() || map.at(x, y) == Tile::Solid;
  }
  /// False if, from that foot point, he can meet no such tile within a tick.
  bool mayMeetRock(Vec2 foot) const { return (neighboursOf(foot) & rockNearby) != 0; }
  bool mayMeetFloor(Vec2 foot) const { return (neighboursOf(foot) & floorNearby) != 0; }
  bool mayMeetHarm(Vec2 foot) const { return (neighboursOf(foot) & harmNearby) != 0; }
  /// Whether he fits, unhurt, with his feet in the cell.
  bool isOpen(int x, int y) const;
  /// Whether he fits there and the cell below bears him.
  bool isGround(int x, int y) const;
  Box bodyAt(Vec2 foot) const { return Box::standingAt(foot, hero.size); }
  /// What his body must overlap for his middle to be surely in an opener. For one that is smaller
  /// than he is, `min` lies beyond `max`.
  Box triggerOf(const Box& opener) const;
  std::vector<Trigger> triggersOf(int gate) const;
  /// Whether he fits there, clear of rock, spikes and rivers.
  bool isClear(Vec2 foot) const;
  /// Whether a timed hazard can strike him there.
  bool isExposed(Vec2 foot) const;
  /// Whether a belt or a wind can carry him there.
  bool isSwept(Vec2 foot) const;
  /// The barrier of the gift that gives the ability. None if he cannot have it in this level.
  int barrierOf(bool Abilities::*ability) const;

  const MovingPlatform& platform(int number) const {
    return decks[static_cast<std::size_t>(number)];
  }
  const TimedHazard& hazard(int number) const { return hazards[static_cast<std::size_t>(number)]; }
  const Barrier& barrier(int number) const { return barriers[static_cast<std::size_t>(number)]; }
  const Prize& prize(int number) const { return prizes[static_cast<std::size_t>(number)]; }
  const Current& current(int number) const { return currents[static_cast<std::size_t>(number)]; }
  const Switch& switchAt(int number) const { return switches[static_cast<std::size_t>(number)]; }

  TileMap map;
  HeroMoves hero;
  Vec2 start;
  std::vector<MovingPlatform> decks;
  std::vector<TimedHazard> hazards;
  std::vector<Barrier> barriers;
  std::vector<Prize> prizes;
  /// Each gives, for a foot point, those that he may meet within a tick.
  BoxIndex decksNear;
  BoxIndex hazardsNear;
  BoxIndex barriersNear;
  std::vector<Current> currents;
  BoxIndex currentsNear;
  std::vector<Switch> switches;
  std::vector<Gift> gifts;

  [[deprecated("use platform")]] const MovingPlatform& deck(int number) const {
    return platform(number);
  }

 private:
  static constexpr std::uint8_t rockNearby = 1;
  static constexpr std::uint8_t floorNearby = 2;
  static constexpr std::uint8_t harmNearby = 4;

  std::uint8_t neighboursOf(Vec2 foot) const {
    if (foot.x < 0 || foot.y < 0 || foot.x >= map.bounds().max.x || foot.y >= map.bounds().max.y) {
      return rockNearby | floorNearby | harmNearby;
    }
    const auto column = static_cast<int>(foot.x);
    const auto row = static_cast<int>(foot.y);
    const int index = row * map.width() + column;
    std::uint8_t& flags = neighbours_[static_cast<std::size_t>(index)];
    flags = flags != 0 ? flags : findNeighbours(column, row);
    return flags;
  }
  /// Never zero.
  std::uint8_t findNeighbours(int column, int row) const;
  /// `number` is its place in Level::spawns.
  void addFixtures(const Spawn& spawn, std::size_t number);
  void addPrize(const Prize& prize);
  void addOpeners(const Level& level);
  /// Adds a shut barrier that has no box, and returns its number.
  int addLock(const Name& label);
  void addGifts(const Level& level);
  void addSwitches(const Level& level);
  std::optional<Switch> switchOf(const Spawn& spawn) const;
  /// Where he can stand in the beam of a trap.
  Box laneOf(const Spawn& trap) const;
  template <class Thing>
  void list(Thing thing, const Box& box, std::vector<Thing>& things, BoxIndex& index);

  /// For each cell, filled in when first asked for.
  mutable std::vector<std::uint8_t> neighbours_;
};

}  // namespace anabasis::routes
