#pragma once

#include <optional>

#include "components/Rejection.hpp"
#include "entities/Component.hpp"

namespace anabasis {

struct SightSettings {
  /// In tiles: it notices its target within `view`, and loses it beyond `giveUp`.
  float view = 10.0F;
  float giveUp = 12.0F;
  /// A cracked wall does not hide its target.
  bool throughCracks = false;
};

/// Rejects a target that is at `distance`, if that is more than `range`. No distance means no
/// target.
constexpr Rejection whyBeyond(float range, std::optional<float> distance) {
  if (!distance) {
    return {Rejection::Cause::NoTarget};
  }
  return withinRange(*distance, range) ? Rejection{}
                                       : Rejection{Rejection::Cause::OutOfRange, range};
}

/// What a creature knows about its target, the hero. Its tasks and attacks all read this, so they
/// agree on the distance.
class PerceptionComponent final : public Component {
 public:
  explicit PerceptionComponent(SightSettings settings = {})
      : Component{Phase::Perception}, settings_(settings) {}

  /// Null while there is no living hero.
  Entity* target() const { return target_; }
  /// From foot point to foot point; for a flyer, to the nearest point of the target's body.
  float distance() const { return distance_; }
  /// distance(), or none while there is no target.
  std::optional<float> targetDistance() const {
    return target_ != nullptr ? std::optional{distance_} : std::nullopt;
  }
  bool targetWithin(float range) const { return !whyOutOfRange(range); }
  /// Whether no wall hides the target, at any distance.
  bool hasLineOfSight() const { return visiblePoint().has_value(); }
  /// The target's middle or, if a wall hides that, its head.
  std::optional<Vec2> visiblePoint() const;
  /// visiblePoint(), if it stood at `foot`.
  std::optional<Vec2> visiblePointFrom(Vec2 foot, const Entity& target) const;
  /// The tick of the latest perception phase.
  Ticks sensedAt() const { return sensedAt_; }
  Vec2 eye() const;

  /// The same questions, with the reason for a no.
  Rejection whyOutOfRange(float range) const { return whyBeyond(range, targetDistance()); }
  Rejection whyCannotSee() const;
  Rejection whyNotInView(float range) const;
  Rejection whyOutsideFairZone() const;
  /// In the fair zone and in sight: only the range could stop an attack from here.
  Rejection whyNoFairShot() const;
  /// In range, in the fair zone and in sight: an attack could begin from here.
  Rejection whyCannotAttackFromHere(float range) const;
  const SightSettings& settings() const { return settings_; }
  /// How far off it can notice the target now: its `view`, or its `giveUp` if it `isTracking` him
  /// already. For a while after a hit, it is far enough to take in whoever dealt it.
  float noticeRange(bool isTracking) const;
  /// Makes it look as far as the hero is now, as a hit does.
  void alert();
  /// From now on it notices the hero at any distance, as in a locked fight.
  void lockOn() { lockedOn_ = true; }
  bool isLockedOn() const { return lockedOn_; }

  void create() override;
  void update(Phase phase) override;
  void addTo(StateHash& hash) const override { hash.add(lockedOn_, alertUntil_); }

  [[deprecated("use whyOutOfRange")]] Rejection checkRange(float range) const {
    return whyOutOfRange(range);
  }
  [[deprecated("use whyCannotSee")]] Rejection checkSight() const { return whyCannotSee(); }
  [[deprecated("use whyNotInView")]] Rejection checkRangeAndSight(float range) const {
    return whyNotInView(range);
  }
  [[deprecated("use whyCannotAttackFromHere")]] Rejection checkPlace(float range) const {
    return whyCannotAttackFromHere(range);
  }

 private:
  SightSettings settings_;
  bool flies_ = false;
  bool lockedOn_ = false;
  Entity* target_ = nullptr;
  float distance_ = 0.0F;
  Ticks sensedAt_ = longAgo;
  Ticks alertUntil_ = longAgo;
  float alertRange_ = 0.0F;
  // Most creatures are far away and never ask, so the rays are cast on demand, once a tick.
  // Each tick starts afresh, so a look between two ticks changes nothing.
  mutable bool hasLooked_ = false;
  mutable std::optional<Vec2> seen_;
};

}  // namespace anabasis
