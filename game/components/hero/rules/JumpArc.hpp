#pragma once

#include "components/hero/rules/HeroSettings.hpp"
#include "core/GameTime.hpp"

namespace anabasis {

/// The speeds and the gravity that give the heights of a JumpSettings.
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
