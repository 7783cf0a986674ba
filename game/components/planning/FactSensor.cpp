#include "components/planning/FactSensor.hpp"

#include <array>

#include "components/combat/AttackComponent.hpp"
#include "components/health/HealthComponent.hpp"
#include "components/navigation/NavigatorComponent.hpp"
#include "components/planning/BatteryComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {
namespace {

constexpr Ticks routeCheckInterval = toTicks(0.25F);

/// Whether the attack that answers `event` could begin from where the creature stands.
bool isPlacedFor(const Entity& self, const Name& event) {
  const auto& perception = self.get<PerceptionComponent>();
  const AttackComponent* attack = findAttack(self, event);
  return attack != nullptr && perception.targetWithin(attack->spec().range) &&
         self.get<PhysicsComponent>().isGrounded() && !self.get<NavigatorComponent>().isLeaping() &&
         fairZoneAround(perception.target()->centre()).contains(self.centre()) &&
         perception.hasLineOfSight();
}

/// A blow cannot reach a hero who stands on another tier, however near that is.
bool isLevelWithTarget(const Entity& self) {
  const Entity& target = *self.get<PerceptionComponent>().target();
  return !target.get<PhysicsComponent>().isGrounded() ||
         std::abs(target.position().y - self.position().y) < 1.1F;
}

}  // namespace

struct FactSensor::Row {
  PlanningDomain::Fact fact;
  int (*sense)(const FactSensor&, const Entity&);
};

std::span<const FactSensor::Row> FactSensor::rows() {
  using Sensor = const FactSensor&;
  using Self = const Entity&;
  static constexpr std::array<Row, 12> table{{
      {{"battery", false},
       [](Sensor, Self self) {
         const auto* battery = self.find<BatteryComponent>();
         return battery != nullptr ? battery->charges() : 0;
       }},
      {{"life", false}, [](Sensor, Self self) { return self.get<HealthComponent>().current(); }},
      {{"isAttacking"},
       [](Sensor, Self self) -> int { return self.get<AttackerComponent>().running() != nullptr; }},
      {{"isLaserLoaded"},
       [](Sensor, Self self) -> int {
         const auto* battery = self.find<BatteryComponent>();
         return battery != nullptr && battery->isLaserLoaded();
       }},
      {{"isInMeleeRange"},
       [](Sensor, Self self) -> int {
         return isPlacedFor(self, events::meleeAttack.name) && isLevelWithTarget(self);
       }},
      {{"hasClearShot"},
       [](Sensor, Self self) -> int { return isPlacedFor(self, events::rangedAttack.name); }},
      {{"canReachPlayer"}, [](Sensor sensor, Self) -> int { return sensor.canReachPlayer_; }},
      {{"batteryNearby"},
       [](Sensor sensor, Self) -> int { return sensor.batteries_.found() != nullptr; }},
      {{"medikitNearby"},
       [](Sensor sensor, Self) -> int { return sensor.medikits_.found() != nullptr; }},
      {{"playerIsAlive"},
       [](Sensor, Self self) -> int { return livingHero(self.scene()) != nullptr; }},
      {{"haveCriticalLife"},
       [](Sensor sensor, Self self) -> int { return sensor.hasCriticalLife(self); }},
      {{"needsHealing"},
       [](Sensor sensor, Self self) -> int {
         return sensor.hasCriticalLife(self) && sensor.medikits_.found() != nullptr;
       }},
  }};
  return table;
}

FactSensor::FactSensor(const SensorSettings& settings)
    : criticalLife_(settings.criticalLife),
      batteries_(Supply::Battery, settings.searchRange),
      medikits_(Supply::Medikit, settings.searchRange) {}

std::vector<PlanningDomain::Fact> FactSensor::facts() {
  std::vector<PlanningDomain::Fact> facts;
  for (const Row& row : rows()) {
    facts.push_back(row.fact);
  }
  return facts;
}

bool FactSensor::hasCriticalLife(const Entity& self) const {
  return self.get<HealthComponent>().current() <= criticalLife_;
}

void FactSensor::sense(const Entity& self, Facts& facts) {
  if (self.find<BatteryComponent>() != nullptr) {
    batteries_.update(self);
  }
  medikits_.update(self);
  const GameTime& time = self.scene().time();
  const Entity* target = self.get<PerceptionComponent>().target();
  if (target != nullptr && time.since(routeCheckedAt_) >= routeCheckInterval) {
    routeCheckedAt_ = time.now();
    canReachPlayer_ = !self.get<PhysicsMovementComponent>().isQueued() &&
                      self.get<NavigatorComponent>().routeLength(target->position()).has_value();
  }
  facts.clear();
  for (const Row& row : rows()) {
    facts.push_back(row.sense(*this, self));
  }
}

}  // namespace anabasis
