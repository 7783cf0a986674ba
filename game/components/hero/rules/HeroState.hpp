#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/Box.hpp"
#include "core/GameTime.hpp"

namespace anabasis {

/// What decides the hero's velocity.
enum class HeroMode : std::uint8_t {
  /// He stands, runs, jumps or falls.
  Free,
  Dashing,
  Climbing
};

enum class ThrustAim : std::uint8_t { Forward, Up, Down };

/// All that the hero's rules remember from tick to tick. It is a plain value, so that the bots can
/// copy it and try moves on the copy.
struct HeroState {
  HeroMode modeAt(Ticks now) const {
    if (now < dashEndsAt) {
      return HeroMode::Dashing;
    }
    return climbing ? HeroMode::Climbing : HeroMode::Free;
  }

  /// The velocity that he is trying for, sideways and upwards, in tiles a second.
  float speed = 0.0F;
  float rise = 0.0F;
  /// The mean upward speed of the latest tick, before any ceiling stopped it.
  float meanRise = 0.0F;

  /// The height at which the jump began, for as long as its key is held.
  std::optional<float> takeOffY;
  int airJumpsUsed = 0;
  /// When a floor or a ladder last held him.
  Ticks supportedAt = longAgo;
  Ticks jumpPressedAt = longAgo;
  /// Until then he falls through one-way platforms.
  Ticks dropEndsAt = longAgo;

  Ticks dashEndsAt = longAgo;
  /// There is one dash for each jump.
  bool dashCharged = true;

  bool climbing = false;
  /// The ladder's centre line, from its bottom to its top.
  Box ladder;
  /// When he last jumped off a ladder.
  Ticks letGoAt = longAgo;

  struct Thrust {
    Ticks endsAt = longAgo;
    Ticks duration = 0;
    /// Its place in the chain of thrusts.
    std::size_t link = 0;
    ThrustAim aim = ThrustAim::Forward;
  };
  /// The present thrust, or the latest.
  Thrust thrust;
  Ticks thrustPressedAt = longAgo;
  Ticks throwEndsAt = longAgo;

  bool shielding = false;
  Ticks parryOpenedAt = longAgo;

  struct Guard {
    /// How many blows he had blocked in a row at `blockedAt`.
    int strain = 0;
    Ticks blockedAt = longAgo;
    /// Until then the shield will not go up.
    Ticks mendsAt = longAgo;
  };
  Guard guard;

  bool gliding = false;
};

}  // namespace anabasis
