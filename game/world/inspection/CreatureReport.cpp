#include "world/inspection/CreatureReport.hpp"

#include <array>

#include <fmt/format.h>

#include "components/behavior/MemoryComponent.hpp"
#include "components/behavior/SummonerComponent.hpp"
#include "components/combat/BossComponent.hpp"
#include "components/combat/ShieldComponent.hpp"
#include "components/health/HealthComponent.hpp"
#include "world/inspection/Explanation.hpp"
#include "world/inspection/Wording.hpp"

namespace anabasis::inspection {
namespace {

std::vector<TaskReport> reportOnTasks(const AITaskComponent& brain) {
  std::vector<TaskReport> reports;
  for (const AITaskComponent::Candidate& candidate : brain.candidates()) {
    TaskReport report{candidate.task->getName(), candidate.priority,
                      candidate.task.get() == brain.currentTask()};
    if (!report.isRunning) {
      report.why = candidate.priority >= 0 ? wordDefeat(candidate, brain)
                                           : wordRejectionOf(*candidate.task, brain.entity());
    }
    reports.push_back(std::move(report));
  }
  return reports;
}

AttackReport reportOnAttack(const AttackComponent& attack) {
  const AttackSpec& spec = attack.spec();
  AttackReport report{.name = spec.name,
                      .tag = spec.tag,
                      .range = spec.range,
                      .phase = attack.phase(),
                      .isAimLocked = attack.isAimLocked(),
                      .cooldownLeft = attack.cooldownLeft(),
                      .cooldown = spec.cooldown};
  if (attack.isRunning()) {
    report.ticksInPhase = attack.ticksInPhase();
    report.phaseLasts = attack.durationOf(attack.phase());
  } else if (wasRequested(attack)) {
    report.why = word(attack.refusal(), attack.entity(), &attack);
  }
  return report;
}

std::vector<AttackReport> reportOnAttacks(const AttackerComponent& attacker) {
  std::vector<AttackReport> reports;
  for (const AttackComponent* attack : attacker.attacks()) {
    if (attack->suitsBossPhase() || attack->isRunning()) {
      reports.push_back(reportOnAttack(*attack));
    }
  }
  return reports;
}

std::vector<FactReport> reportOnState(const Entity& creature) {
  std::vector<FactReport> state;
  if (const auto* memory = creature.find<MemoryComponent>()) {
    for (const MemorySettings::Slot& slot : memory->slots()) {
      state.push_back({slot.name, slot.isBoolean ? fmt::to_string(slot.value != 0)
                                                 : fmt::to_string(slot.value)});
    }
  }
  if (const auto* boss = creature.find<BossComponent>()) {
    state.push_back({"Boss phase", fmt::format("{} of {}", boss->phase() + 1,
                                               boss->settings().phasesAt.size() + 1)});
  }
  if (const auto* shield = creature.find<ShieldComponent>()) {
    const char* position = shield->isRaised() ? "up" : "down";
    state.push_back({"Shield", shield->isBroken() ? "broken" : position});
  }
  if (const auto* summoner = creature.find<SummonerComponent>();
      summoner != nullptr && summoner->livingAllies() > 0) {
    state.push_back({"Allies", fmt::to_string(summoner->livingAllies())});
  }
  return state;
}

}  // namespace

std::string_view nameOf(AttackPhase phase) {
  constexpr std::array<std::string_view, 5> names{"idle", "claim", "wind-up", "strike", "recovery"};
  return names.at(static_cast<std::size_t>(phase));
}

std::vector<const Entity*> creatures(const Simulation& simulation) {
  std::vector<const Entity*> found;
  simulation.scene().forEach<AITaskComponent>(
      [&](const AITaskComponent& brain) { found.push_back(&brain.entity()); });
  return found;
}

EntityId creatureNear(const Simulation& simulation, Vec2 point, float slack) {
  const Entity* nearest = nullptr;
  // Among bodies that all cover the point, the one whose middle is nearest.
  const auto remoteness = [point](const Entity& body) {
    return std::pair{distance(point, body.bounds().nearestTo(point)),
                     distance(point, body.centre())};
  };
  for (const Entity* creature : creatures(simulation)) {
    if (remoteness(*creature).first <= slack &&
        (nearest == nullptr || remoteness(*creature) < remoteness(*nearest))) {
      nearest = creature;
    }
  }
  return nearest != nullptr ? nearest->id() : EntityId{};
}

std::optional<CreatureReport> inspect(const Simulation& simulation, EntityId creature) {
  const Entity* entity = simulation.scene().find(creature);
  const auto* brain = entity != nullptr ? entity->find<AITaskComponent>() : nullptr;
  if (brain == nullptr) {
    return std::nullopt;
  }
  CreatureReport report{.id = creature,
                        .label = entity->label(),
                        .kind = entity->identity().kind,
                        .sentence = explain(*entity),
                        .tasks = reportOnTasks(*brain),
                        .tree = inspectTree(*entity),
                        .plan = inspectPlan(*entity),
                        .state = reportOnState(*entity)};
  if (const auto* health = entity->find<HealthComponent>()) {
    report.health = health->current();
    report.maxHealth = health->max();
  }
  if (const auto& sight = entity->get<PerceptionComponent>(); sight.target() != nullptr) {
    report.distanceToHero = sight.distance();
  }
  if (const auto* attacker = entity->find<AttackerComponent>()) {
    report.attacks = reportOnAttacks(*attacker);
  }
  return report;
}

}  // namespace anabasis::inspection
