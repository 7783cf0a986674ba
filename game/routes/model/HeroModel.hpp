#pragma once

#include <array>
#include <optional>

#include "components/hero/rules/HeroMovement.hpp"
#include "core/InputFrame.hpp"
#include "physics/Body.hpp"
#include "routes/model/LevelModel.hpp"

namespace anabasis::routes {

class FixtureTracker;

/// Predicts where a run of input frames will take the hero. It is a small value, copied to try
/// something out. It runs the hero's own rules, and supplies only the collisions, because a Box2D
/// world cannot be copied. HeroModelTest holds it to the real hero.
struct HeroModel : HeroState {
  /// Plays one tick.
  void step(InputFrame input);
  /// Shifts him sideways, as far as the walls allow. False if one stops him.
  bool slide(float tiles);
  /// Starts to climb, if there is a ladder at that height in his column.
  void takeHold(float y) { hero_rules::grabLadder(*this, level->map, {foot.x, y}); }
  /// For one who is known to be on a floor: finds out whether it is a platform.
  void findPlatform();
  [[deprecated("use findPlatform")]] void findDeck() { findPlatform(); }

  bool isSupported() const { return grounded || climbing; }
  bool isDashing() const { return modeAt(now) == HeroMode::Dashing; }
  Facing side() const { return facing < 0.0F ? Facing::Left : Facing::Right; }
  bool canDash() const { return hero_rules::canDash(*this, now, level->hero.dash); }
  bool isOnCrumble() const { return platform != none && !level->platform(platform).isLift(); }
  Box body() const { return level->bodyAt(foot); }
  /// What the belts and winds where he is add on the coming tick, in tiles a second.
  Vec2 flow() const;
  /// How far a platform is from its box after the tick before `time`.
  Vec2 offsetOf(int number, Ticks time) const;

  union {
    const LevelModel* level = nullptr;
    [[deprecated("use level")]] const LevelModel* course;
  };
  /// Without them gates are open, timed hazards are harmless, only steady currents run, and `now`
  /// is the age of the lifts.
  union {
    const FixtureTracker* fixtures = nullptr;
    [[deprecated("use fixtures")]] const FixtureTracker* sightings;
  };
  /// He jumps a little lower and catches on every corner: what he manages has a margin.
  bool clumsy = false;
  int airJumps = 0;

  Ticks now = 0;
  Vec2 foot;
  /// -1 for left, 1 for right.
  float facing = 1.0F;
  InputFrame held;
  bool grounded = false;
  /// What he stands on, if it is no tile.
  union {
    int platform = none;
    [[deprecated("use platform")]] int deck;
  };
  /// A wall stopped him on the latest tick.
  bool blocked = false;
  /// A hazard or a pit has had him, or a floor all but gave way.
  bool harmed = false;

  struct Trodden {
    union {
      int platform = none;
      [[deprecated("use platform")]] int deck;
    };
    Ticks at = longAgo;
  };
  /// The crumbling platforms that he has stepped on in imagination, latest first.
  std::array<Trodden, 3> trodden{};
  /// How many he has left to throw.
  int javelins = 0;
  /// The platform that he last stood on, and in mid-air the sideways speed that he has from it.
  int carrier = none;
  float drift = 0.0F;

  bool mayGlide = false;

 private:
  /// In tiles: an overlap so slight is a touch.
  static constexpr float graze = 0.015F;
  static constexpr float soleTolerance = Body::footTolerance;

  HeroStep beginStep(InputFrame input) const;

  // What the level does to him, in HeroModelContacts.cpp and HeroModelFloors.cpp.
  struct Floor {
    float top = 0.0F;
    int platform = none;
    bool isCorner = false;
  };
  /// Returns the upward speed that the terrain left him.
  float move(Vec2 velocity, float carried);
  /// How far a platform moves on the coming tick.
  Vec2 strideOf(int number) const { return offsetOf(number, now + 1) - offsetOf(number, now); }
  void updateDrift();
  bool slideBetween(float tiles, float low, float high);
  float ceilingBelow(float y) const;
  std::optional<Floor> floorAbove(float y, float lift) const;
  std::optional<Floor> tileAbove(float y, bool oneWayToo) const;
  std::optional<Floor> gateAbove(float y) const;
  float toehold() const;
  bool bearsAt(int number) const;
  Ticks troddenAt(int number) const;
  void tread();
  bool isInHarm() const;
  bool passesPlatforms() const { return hero_rules::passesPlatforms(*this, now); }
};

}  // namespace anabasis::routes
