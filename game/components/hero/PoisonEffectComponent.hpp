#pragma once

#include "components/items/Pulses.hpp"
#include "entities/Component.hpp"

namespace anabasis {

/// Damage over time. It is not a hit: it ignores the safety after one, grants none, and does not
/// knock back.
class PoisonEffectComponent final : public Component {
 public:
  PoisonEffectComponent() : Component{Phase::Hits} {}

  /// A second dose restarts the poison. It never stacks.
  void apply(const Dose& dose, const Name& source);
  void cure() { pulses_.stop(); }

  bool isActive() const { return pulses_.isRunning(); }
  Ticks ticksLeft() const { return pulses_.ticksLeft(time().now()); }

  void create() override;
  void update(Phase phase) override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override { hash.add(ticksLeft()); }

 private:
  Pulses pulses_;
  Name source_;
};

}  // namespace anabasis
