#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/Box.hpp"
#include "core/GameTime.hpp"
#include "core/Name.hpp"

namespace anabasis {

/// When several components offer a pose, the highest rank shows.
enum class PoseRank : std::uint8_t { Rest, Gait, Hurt, Action, Stagger, Death };

struct ClipChoice {
  Name clip;
  /// From 0 to 1 when the simulation paces the clip. Otherwise it runs by itself.
  std::optional<float> progress;
};

/// Shows where an attack will land, or is landing.
struct Warning {
  enum class Shape : std::uint8_t {
    Blow,    ///< The box with corners `from` and `to`.
    Ground,  ///< A stretch of floor from `from` to `to`, which a shock will run along.
    Path,    ///< The line along which the attacker itself will come.
    Shot,    ///< The line that a shot will take.
    Beam,    ///< A line that is itself the attack.
    Gaze,    ///< A cone from the eye at `from`, `width` wide at `to`.
    Mark,    ///< A landing spot `width` wide at `to`.
    Bolt,    ///< A column `width` wide, from the sky at `from` to the ground at `to`.
  };

  Shape shape = Shape::Blow;
  Vec2 from;
  Vec2 to;
  float width = 0.0F;
  /// From 0 to 1 through the wind-up, and again through the strike.
  float progress = 0.0F;
  bool aimLocked = false;
  bool striking = false;
  bool blockable = true;
  /// Until the strike begins or, while it is `striking`, until it ends.
  Ticks ticksLeft = 0;
  /// How long the strike lasts.
  Ticks duration = 0;
  /// For a Ground, Path or Shot: the size of what will travel, and its speed in tiles a second.
  Vec2 size;
  float speed = 0.0F;
  /// For a Beam that sweeps: where `to` will be when the strike ends.
  std::optional<Vec2> sweepsTo;
  /// What the attack is made of, such as "fire". Empty for the usual look of its shape.
  Name look;
};

/// Whom a missile belongs to. A foe's hits the hero alone, and the hero's hits anybody else.
enum class Team : std::uint8_t { Hero, Foe };

/// What can be told of a missile by watching it fly.
struct MissileFacts {
  Team team = Team::Foe;
  bool blockable = true;
  /// In tiles a second, each second.
  float gravity = 0.0F;
  /// Until it is spent, if it meets nothing.
  Ticks ticksLeft = 0;
  /// The spawn id of whoever sent it. Empty if it does no harm itself.
  Name sender;
};

/// Shown over a creature from the claim of an attack to the end of its strike.
struct AttackMark {
  bool blockable = true;
  /// The wind-up has begun, so the token can no longer be stolen.
  bool locked = false;
};

/// The sides from which a creature's shield stops the hero just now.
struct GuardFacts {
  bool front = false;
  bool above = false;
};

enum class GateState : std::uint8_t { Open, Shut };
enum class MarkerState : std::uint8_t { Unvisited, Visited };

/// What can be told of a fixture by watching it. Each is set only by that kind of fixture.
struct FixtureFacts {
  std::optional<GateState> gate;
  std::optional<MarkerState> marker;
  /// How many ticks of its round trip a lift has run.
  std::optional<Ticks> liftTick;
  /// How many ticks of its period a timed hazard has run.
  std::optional<Ticks> hazardTick;
  /// How long ago a platform was stepped on, from then until it is whole again.
  std::optional<Ticks> crumblingFor;
  /// Whether a switch is thrown.
  std::optional<bool> thrown;
  /// From 1 down to 0, while a timed switch is about to spring back.
  std::optional<float> timeLeft;
  /// A lift, an updraught or a steady hazard that no switch has worked yet.
  bool awaitsSwitch = false;
  /// While a current is on: how many ticks of its period it has run, or 0 if it is steady.
  std::optional<Ticks> currentTick;
  /// The way that a current runs when it does, in tiles a second.
  Vec2 flow;
  /// The height of a flood's surface, while it is above the foot of its box.
  std::optional<float> floodLevel;
  /// A flood is coming after the hero.
  bool isRising = false;
};

/// How an entity looks this tick. Its components fill it in, and nothing in the simulation reads
/// it. Clips are for the picture; the bots go by the facts beside them.
struct Appearance {
  ClipChoice pose{"idle"};
  PoseRank poseRank = PoseRank::Rest;
  /// For the upper body only; no clip means none.
  ClipChoice overlay;
  /// In tiles a second, relative to the floor.
  Vec2 velocity;
  /// Where a shot is being aimed.
  std::optional<Vec2> aimAt;
  /// Of a sprite, in radians, anticlockwise.
  float rotation = 0.0F;

  int health = 0;
  int maxHealth = 0;
  /// Safe for a moment after a hit.
  bool safe = false;
  bool petrified = false;
  bool poisoned = false;
  bool aegis = false;
  bool provoked = false;
  bool holdsToken = false;
  bool waitsForToken = false;
  /// A sprite for what it has set its mind on, or empty.
  Name thought;
  /// Where a chained creature's chain is fixed.
  std::optional<Vec2> chainedTo;
  std::vector<Warning> warnings;

  /// What the interact key would do here ("Trade"), while the hero is near enough.
  std::string prompt;
  /// What it is saying, or what is written on it. A button's name in braces stands for its key.
  std::string speech;

  std::optional<MissileFacts> missile;
  FixtureFacts fixture;
  std::optional<AttackMark> mark;
  GuardFacts guard;
  /// A boss that no hit can touch just now.
  bool untouchable = false;
  /// The `thought` of each step of its plan that has one, from the present step on.
  std::vector<Name> plan;
  /// The hero's gifts and upgrades, which show on his figure.
  std::vector<Name> worn;
  /// How many times as far as usual the thrust that is under way reaches.
  float thrustLength = 1.0F;

  void offer(PoseRank rank, const Name& clip, std::optional<float> progress = std::nullopt) {
    if (rank >= poseRank) {
      poseRank = rank;
      pose = {clip, progress};
    }
  }
};

}  // namespace anabasis
