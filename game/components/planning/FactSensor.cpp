#include "components/planning/FactSensor.hpp"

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
  const AttackComponent* attack = findAttack(self, event);
  return attack != nullptr && self.get<PhysicsComponent>().isGrounded() &&
         !self.get<NavigatorComponent>().isLeaping() && !attack->whyCannotAttackFromHere();
}

/// A blow cannot reach a hero who stands on another tier, however near that is.
bool isLevelWithTarget(const Entity& self) {
  const Entity& target = *self.get<PerceptionComponent>().target();
  return !target.get<PhysicsComponent>().isGrounded() ||
         std::abs(target.position().y - self.position().y) < 1.1F;
}

}  // namespace

std::vector<FactType> standardFacts() {
  using Self = const Entity&;
  using Sensor = const FactSensor&;
  return {
      {.name = "battery",
       .sense =
           [](Self self, Sensor) {
             const auto* battery = self.find<BatteryComponent>();
             return battery != nullptr ? battery->charges() : 0;
           },
       .isBoolean = false},
      {.name = "life",
       .sense = [](Self self, Sensor) { return self.get<HealthComponent>().current(); },
       .isBoolean = false},
      {"isAttacking",
       [](Self self, Sensor) { return self.get<AttackerComponent>().running() != nullptr; }},
      {"isLaserLoaded",
       [](Self self, Sensor) {
         const auto* battery = self.find<BatteryComponent>();
         return battery != nullptr && battery->isLaserLoaded();
       }},
      {"isInMeleeRange",
       [](Self self, Sensor) {
         return isPlacedFor(self, events::meleeAttack.name) && isLevelWithTarget(self);
       }},
      {"hasClearShot",
       [](Self self, Sensor) { return isPlacedFor(self, events::rangedAttack.name); }},
      {"canReachPlayer", [](Self, Sensor sensor) { return sensor.canReachPlayer(); }},
      {"batteryNearby", [](Self, Sensor sensor) { return sensor.hasFound(Supply::Battery); }},
      {"medikitNearby", [](Self, Sensor sensor) { return sensor.hasFound(Supply::Medikit); }},
      {"playerIsAlive", [](Self self, Sensor) { return livingHero(self.scene()) != nullptr; }},
      {"haveCriticalLife", [](Self self, Sensor sensor) { return sensor.hasCriticalLife(self); }},
      {"needsHealing",
       [](Self self, Sensor sensor) {
         return sensor.hasCriticalLife(self) && sensor.hasFound(Supply::Medikit);
       }},
  };
}

std::vector<PlanningDomain::Fact> domainFactsOf(const std::vector<FactType>& types) {
  std::vector<PlanningDomain::Fact> facts;
  facts.reserve(types.size());
  for (const FactType& type : types) {
    facts.push_back({Name{type.name}, type.isBoolean});
  }
  return facts;
}

FactTable makeFactTable(std::vector<FactType> types) {
  return std::make_shared<const std::vector<FactType>>(std::move(types));
}

FactSensor::FactSensor(const SensorSettings& settings, FactTable types)
    : types_(std::move(types)),
      criticalLife_(settings.criticalLife),
      batteries_(Supply::Battery, settings.searchRange),
      medikits_(Supply::Medikit, settings.searchRange) {}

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
  for (const FactType& type : *types_) {
    const int value = type.sense(self, *this);
    facts.push_back(type.isBoolean ? static_cast<int>(value != 0) : value);
  }
}

}  // namespace anabasis
