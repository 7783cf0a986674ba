#include "components/behavior/FearComponent.hpp"
#include "components/behavior/HungerComponent.hpp"
#include "components/behavior/LabourComponent.hpp"
#include "components/behavior/MemoryComponent.hpp"
#include "components/behavior/RageComponent.hpp"
#include "components/behavior/SummonerComponent.hpp"
#include "components/behavior/VigilanceComponent.hpp"
#include "components/combat/AttackComponent.hpp"
#include "components/combat/BossComponent.hpp"
#include "components/combat/ChainComponent.hpp"
#include "components/combat/ShieldComponent.hpp"
#include "components/health/HealthComponent.hpp"
#include "components/hero/HeroShield.hpp"
#include "components/hero/HeroSpear.hpp"
#include "components/hero/PetrifiedComponent.hpp"
#include "components/movement/PhysicsComponent.hpp"
#include "components/planning/BatteryComponent.hpp"
#include "content/trees/TreeComponentRow.hpp"

namespace anabasis {
namespace {

Name runningAttackOf(const AttackerComponent& attacker) {
  return attacker.running() != nullptr ? attacker.running()->spec().name : Name{};
}

FieldValue readMemory(const Component& component, const Name& field) {
  const MemorySettings::Slot* slot = static_cast<const MemoryComponent&>(component).find(field);
  if (slot == nullptr) {
    return 0.0F;
  }
  return slot->isBoolean ? FieldValue{slot->value != 0}
                         : FieldValue{static_cast<float>(slot->value)};
}

Vec2 offsetOfHero(const PerceptionComponent& sight) {
  return sight.target()->position() - sight.entity().position();
}

/// What a creature can tell of the living hero by looking at him.
TreeComponentType targetRow() {
  TreeComponentType row =
      TreeComponentRow<PerceptionComponent>{"Target"}
          .field("isAirborne",
                 [](const PerceptionComponent& it) {
                   return !it.target()->get<PhysicsComponent>().isGrounded();
                 })
          .field("isShielding",
                 [](const PerceptionComponent& it) {
                   return it.target()->get<HeroShield>().isRaised();
                 })
          .field("isStriking",
                 [](const PerceptionComponent& it) {
                   return it.target()->get<HeroSpear>().isThrusting();
                 })
          .field("isPetrified",
                 [](const PerceptionComponent& it) {
                   return it.target()->get<PetrifiedComponent>().ticksLeft() > 0;
                 })
          .field("isBehind",
                 [](const PerceptionComponent& it) {
                   return offsetOfHero(it).x * sign(it.entity().facing()) < 0.0F;
                 })
          .field("across",
                 [](const PerceptionComponent& it) { return std::abs(offsetOfHero(it).x); })
          .field("height", [](const PerceptionComponent& it) { return offsetOfHero(it).y; });
  row.find = [](const Entity& entity) -> const Component* {
    const auto* sight = entity.find<PerceptionComponent>();
    return sight != nullptr && sight->target() != nullptr ? sight : nullptr;
  };
  return row;
}

TreeComponentType memoryRow() {
  TreeComponentType row = TreeComponentRow<MemoryComponent>{"Memory"};
  row.keyed = readMemory;
  return row;
}

}  // namespace

std::vector<TreeComponentType> standardTreeComponents() {
  return {
      TreeComponentRow<HealthComponent>{"Health"}
          .field("currentHealth", [](auto& it) { return static_cast<float>(it.current()); })
          .field("maxHealth", [](auto& it) { return static_cast<float>(it.max()); })
          .field("share",
                 [](auto& it) {
                   return static_cast<float>(it.current()) / static_cast<float>(it.max());
                 })
          .field("sinceHit", [](auto& it) { return toSeconds(it.sinceStruck()); }),
      TreeComponentRow<PerceptionComponent>{"Sight"}
          .field("target", [](auto& it) { return objectField(it.target()); })
          .field("distance", [](auto& it) { return it.distance(); })
          .field("view", [](auto& it) { return it.settings().view; })
          .field("hasLineOfSight", [](auto& it) { return it.hasLineOfSight(); })
          .field(
              "enemiesInRange",
              [](auto& it) { return Contents{it.whyNotInView(it.noticeRange(false)) ? 0U : 1U}; }),
      TreeComponentRow<AttackerComponent>{"Attacker"}
          .field("isFree", [](auto& it) { return it.isFree(); })
          .field("isStaggered", [](auto& it) { return it.isStaggered(); })
          .field("attack", [](auto& it) { return runningAttackOf(it); }),
      TreeComponentRow<VigilanceComponent>{"Vigilance"}
          .field("isAlert", [](auto& it) { return it.isAlert(); })
          .field("seesEnemy", [](auto& it) { return it.seesEnemy(); })
          .field("alarmIsRaised", [](auto& it) { return it.alarmIsRaised(); })
          .field("allies", [](auto& it) { return Contents{it.allies()}; }),
      TreeComponentRow<RageComponent>{"Rage"}
          .field("isEnraged", [](auto& it) { return it.isEnraged(); })
          .field("enrageCooldown", [](auto& it) { return toSeconds(it.cooldownLeft()); }),
      TreeComponentRow<FearComponent>{"Fear"}.field("isAfraid",
                                                    [](auto& it) { return it.isAfraid(); }),
      TreeComponentRow<HungerComponent>{"Hunger"}.field("hunger",
                                                        [](auto& it) { return it.hunger(); }),
      TreeComponentRow<LabourComponent>{"Labour"}.field(
          "droppedTool", [](auto& it) { return objectField(it.droppedTool()); }),
      memoryRow(),
      targetRow(),
      TreeComponentRow<BossComponent>{"Boss"}.field(
          "phase", [](auto& it) { return static_cast<float>(it.phase() + 1); }),
      TreeComponentRow<ShieldComponent>{"Shield"}.field("isBroken",
                                                        [](auto& it) { return it.isBroken(); }),
      TreeComponentRow<ChainComponent>{"Chain"}.field("isWhole",
                                                      [](auto& it) { return it.isWhole(); }),
      TreeComponentRow<SummonerComponent>{"Allies"}.field(
          "living", [](auto& it) { return static_cast<float>(it.livingAllies()); }),
      TreeComponentRow<BatteryComponent>{"Battery"}.field(
          "charges", [](auto& it) { return static_cast<float>(it.charges()); }),
  };
}

}  // namespace anabasis
