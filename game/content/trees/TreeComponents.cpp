#include "components/behavior/FearComponent.hpp"
#include "components/behavior/HungerComponent.hpp"
#include "components/behavior/LabourComponent.hpp"
#include "components/behavior/RageComponent.hpp"
#include "components/behavior/VigilanceComponent.hpp"
#include "components/combat/AttackComponent.hpp"
#include "components/health/HealthComponent.hpp"
#include "content/trees/TreeComponentRow.hpp"

namespace anabasis {
namespace {

Name runningAttackOf(const AttackerComponent& attacker) {
  return attacker.running() != nullptr ? attacker.running()->spec().name : Name{};
}

}  // namespace

std::vector<TreeComponentType> standardTreeComponents() {
  return {
      TreeComponentRow<HealthComponent>{"Health"}
          .field("currentHealth", [](auto& it) { return static_cast<float>(it.current()); })
          .field("maxHealth", [](auto& it) { return static_cast<float>(it.max()); }),
      TreeComponentRow<PerceptionComponent>{"Sight"}
          .field("target", [](auto& it) { return objectField(it.target()); })
          .field("distance", [](auto& it) { return it.distance(); })
          .field("view", [](auto& it) { return it.settings().view; })
          .field("hasLineOfSight", [](auto& it) { return it.hasLineOfSight(); }),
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
  };
}

}  // namespace anabasis
