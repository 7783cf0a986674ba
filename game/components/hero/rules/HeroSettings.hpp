#pragma once

#include <vector>

#include "core/GameTime.hpp"

namespace anabasis {

/// Running, in tiles and seconds.
struct MotorSettings {
  float speed = 9.0F;
  float secondsToFullSpeed = 0.1F;
  /// Fractions of the speed, on the ground.
  float whileShielding = 0.35F;
  float whileThrusting = 0.45F;
  /// How much of a hit's knockback moves the hero. With 0, a hit does not stun him either.
  float lightness = 1.0F;
  Ticks hitStun = toTicks(0.2F);

  /// How much the speed can change in one tick, with this share of the usual grip.
  float speedStep(float grip = 1.0F) const {
    return grip * speed / secondsToFullSpeed * secondsPerTick;
  }
};

/// A jump as a designer thinks of it, in tiles and seconds.
struct JumpSettings {
  float tapHeight = 1.0F;
  float heldHeight = 3.5F;
  float secondsToPeak = 0.36F;
  float fallSpeed = 24.0F;
  /// How long after leaving a ledge a jump still works.
  Ticks coyote = 6;
  /// How long before landing a press is remembered.
  Ticks buffer = 6;
  /// How far the hero is slid sideways to clear the corner of a ceiling.
  float cornerSlide = 0.3F;
  float bounceHeight = 3.0F;
  /// How fast a glide sinks in still air.
  float glideSpeed = 3.0F;
};

struct DashSettings {
  /// In tiles.
  float length = 4.0F;
  Ticks duration = toTicks(0.18F);
  /// From the end of one dash to the next.
  Ticks cooldown = toTicks(0.5F);

  /// In tiles a second.
  float speed() const { return length / toSeconds(duration); }
};

/// Every figure that the movement rules read.
struct HeroMovementSettings {
  MotorSettings run;
  JumpSettings jump;
  DashSettings dash;
  /// In tiles a second.
  float climbSpeed = 6.0F;
};

struct SpearSettings {
  struct Thrust {
    int damage = 10;
    Ticks duration = toTicks(0.3F);
    /// In tiles a second.
    float knockback = 5.0F;
  };

  /// In tiles, from the hero's middle to the nearest point of a target.
  float reach = 2.0F;
  /// One to three. Thrusts up and down are like the first.
  std::vector<Thrust> chain;
  /// How long after a thrust the next still continues the chain.
  Ticks chainWindow = toTicks(0.35F);
};

struct JavelinSettings {
  /// A javelin's first upward speed and its fall, in tiles and seconds.
  static constexpr float lift = 1.5F;
  static constexpr float gravity = 8.0F;
  /// Where it leaves the hero, as a share of his height.
  static constexpr float handHeight = 0.75F;

  int count = 3;
  int damage = 15;
  /// In tiles a second.
  float speed = 24.0F;
  Ticks cooldown = toTicks(0.35F);
};

struct ShieldSettings {
  /// A blow this soon after the shield goes up is parried.
  Ticks parryWindow = 8;
  /// From the start of one parry window to the next.
  Ticks parryCooldown = toTicks(0.5F);
  /// This many blocked blows, each within `strainLasts` of the one before, break his guard.
  int breaksAfter = 3;
  Ticks strainLasts = toTicks(4.0F);
  /// How long a broken guard leaves him reeling, and how long without his shield.
  Ticks breakStun = toTicks(0.5F);
  Ticks brokenFor = toTicks(3.0F);
};

/// The figures of the "hero" part that his rules read.
struct HeroSettings {
  HeroMovementSettings movement;
  SpearSettings spear;
  JavelinSettings javelin;
  ShieldSettings shield;
};

}  // namespace anabasis
