#pragma once

#include "core/GameTime.hpp"

namespace anabasis {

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
  /// How far he is slid sideways to clear the corner of a ceiling.
  float cornerSlide = 0.3F;
  float bounceHeight = 3.0F;
};

/// The speeds and the gravity that give those heights.
class JumpArc {
 public:
  explicit JumpArc(const JumpSettings& settings);

  float launchSpeed() const { return launchSpeed_; }
  /// Halved near the peak while the key is held, which gives a moment to aim the landing.
  float gravity(float verticalSpeed, bool held) const;
  /// The speed that full gravity brings to rest after `height` tiles.
  float speedToRise(float height) const;

 private:
  float launchSpeed_;
  float gravity_;
};

}  // namespace anabasis
