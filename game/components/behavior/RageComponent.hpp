#pragma once

#include "components/movement/PhysicsMovementComponent.hpp"
#include "entities/Entity.hpp"

namespace anabasis {

struct RageSettings {
  Ticks lasts = toTicks(8.0F);
  /// The wait before another rage, counted from the end of the last.
  Ticks cooldown = toTicks(5.0F);
  /// The multiplier on running speed during a rage.
  float haste = 1.6F;
};

/// A timed speed boost. The behaviour tree decides when to start one.
class RageComponent final : public Component {
 public:
  explicit RageComponent(const RageSettings& settings)
      : Component{Phase::Perception}, settings_(settings) {}

  void enrage() { endsAt_ = time().now() + settings_.lasts; }
  bool isEnraged() const { return !time().reached(endsAt_); }
  /// Zero during a rage, and again once the cooldown after it is over.
  Ticks cooldownLeft() const {
    return isEnraged() ? 0 : std::max(settings_.cooldown - time().since(endsAt_), 0);
  }

  void create() override { movement_ = &entity().get<PhysicsMovementComponent>(); }
  void update(Phase /*phase*/) override {
    movement_->setHaste(isEnraged() ? settings_.haste : 1.0F);
  }
  void describe(Appearance& appearance) const override { appearance.provoked |= isEnraged(); }
  void addTo(StateHash& hash) const override { hash.add(endsAt_); }

 private:
  RageSettings settings_;
  PhysicsMovementComponent* movement_ = nullptr;
  Ticks endsAt_ = longAgo;
};

}  // namespace anabasis
