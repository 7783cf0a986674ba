#pragma once

#include "components/movement/PhysicsMovementComponent.hpp"
#include "entities/Entity.hpp"

namespace anabasis {

struct RageSettings {
  Ticks lasts = toTicks(8.0F);
  /// Counted from the end of a rage.
  Ticks cooldown = toTicks(5.0F);
  /// How many times as fast it moves.
  float haste = 1.6F;
};

/// A spell of speed. When to begin one is the tree's decision.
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
