#include "components/hero/rules/JumpArc.hpp"

#include <algorithm>
#include <cmath>

namespace anabasis {
namespace {

/// "Near the peak" is below this fraction of the launch speed.
constexpr float hang = 0.12F;

}  // namespace

// With launch speed v and gravity g, the rise takes v(1 + hang)/g and covers v²(1 + hang²)/2g.
JumpArc::JumpArc(const JumpSettings& settings)
    : launchSpeed_(2 * settings.heldHeight * (1 + hang) /
                   (settings.secondsToPeak * (1 + hang * hang))),
      gravity_(launchSpeed_ * (1 + hang) / settings.secondsToPeak) {}

float JumpArc::gravity(float verticalSpeed, bool held) const {
  return held && std::abs(verticalSpeed) < hang * launchSpeed_ ? gravity_ / 2 : gravity_;
}

float JumpArc::speedToRise(float height) const {
  return std::sqrt(2 * gravity_ * std::max(height, 0.0F));
}

}  // namespace anabasis
