#pragma once

#include <memory>

#include "components/health/Hit.hpp"
#include "entities/Appearance.hpp"
#include "entities/Component.hpp"
#include "entities/EntityCondition.hpp"

namespace anabasis {

class AttackerComponent;

struct CreatureShieldSettings {
  GuardFacts covers{.front = true};
  /// How much damage it stops before it breaks. With 0 it never does.
  int strength = 60;
  /// How long it stays broken. With 0 it is for good.
  Ticks mendsAfter = toTicks(5.0F);
  /// If set, it is up only while this holds.
  std::shared_ptr<const EntityCondition> when;
};

/// A creature's shield. It stops the hero's thrusts and javelins from the sides that it covers,
/// unless it is broken or its bearer is staggered.
class ShieldComponent final : public Component, public Defence {
 public:
  explicit ShieldComponent(CreatureShieldSettings settings) : settings_(std::move(settings)) {}

  bool isRaised() const;
  bool isBroken() const;
  /// Breaks it, and staggers its bearer.
  void shatter(const Name& source);

  HitResult intercept(const Hit& hit) override;
  void create() override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override { hash.add(strain_, brokenAt_.value_or(longAgo)); }

 private:
  CreatureShieldSettings settings_;
  AttackerComponent* attacker_ = nullptr;
  int strain_ = 0;
  std::optional<Ticks> brokenAt_;
};

}  // namespace anabasis
