#include "world/inspection/Wording.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "components/behavior/BehaviorTreeTask.hpp"
#include "components/planning/PlannerComponent.hpp"
#include "components/tasks/CreatureTask.hpp"
#include "content/PlanReader.hpp"
#include "entities/Scene.hpp"
#include "world/inspection/TokenWording.hpp"
#include "world/inspection/TreeReport.hpp"

namespace anabasis::inspection {
namespace {

std::string wordNoPlan(const PlannerComponent& planner) {
  const PlannerComponent::Attempt& attempt = planner.attempts().front();
  const PlanningDomain& domain = *attempt.domain;
  if (attempt.status == PlanResult::Status::Found) {
    return fmt::format(R"(its goal "{}" is met)", formatGoal(domain));
  }
  std::string words =
      fmt::format(R"(no plan reaches "{}")", formatTest(attempt.obstruction.goal, domain));
  if (attempt.status == PlanResult::Status::OverBudget) {
    words += fmt::format(" within its budget of {} states", planner.budget());
  } else if (const std::optional<FactTest>& unmet = attempt.obstruction.precondition) {
    words += fmt::format(R"(, because {} needs "{}", which no possible action brings about)",
                         domain.actions[attempt.obstruction.action].name.text(),
                         formatTest(*unmet, domain));
  }
  return words;
}

std::string wordRange(float range, const Entity& creature) {
  const float tiles = creature.get<PerceptionComponent>().distance();
  // Near the boundary, one decimal would make the two look equal.
  return fmt::format("out of range ({:.{}f} tiles away, reach {:g})", tiles,
                     tiles - range < 0.1F ? 2 : 1, range);
}

}  // namespace

std::string word(Rejection rejection, const Entity& creature, const AttackComponent* attack) {
  using enum Rejection::Cause;
  switch (rejection.cause) {
    case None:
      return {};
    case Unstated:
      return "it does not apply";
    case NoTarget:
      return "the hero is dead";
    case OutOfRange:
      return wordRange(rejection.range, creature);
    case NoLineOfSight:
      return "no line of sight to the hero";
    case NoLineOfFire:
      return "rock is in the way of the attack";
    case WayBlocked:
      return "a wall, a ledge or a hazard is in the way";
    case AlreadyThere:
      return "it is there already";
    case AlreadySafe:
      return "it is far enough from danger";
    case NothingToFetch:
      return "there is nothing to fetch";
    case InFlight:
      return "it is in the air";
    case FacingAway:
      return "it has not yet turned round";
    case Crossing:
      return "it is going round the hero";
    case NowhereToLand:
      return "there is nowhere to land";
    case NobodyInReserve:
      return "there is nobody in reserve";
    case EnoughAllies:
      return "it has enough allies";
    case TreeCannotStart:
      return "nothing in its tree can start";
    case OutsideFairZone:
      return "outside the fair zone";
    case NotProvoked:
      return "not provoked";
    case Spent:
      return "it has had its one retaliation";
    case NoPlan:
      return wordNoPlan(creature.get<PlannerComponent>());
    case Dead:
      return "it is dead";
    case Staggered:
      return "it is staggered";
    case Busy:
      return "an attack was under way";
    case OtherBossPhase:
      return "that is for another phase of the fight";
    case CoolingDown:
      return attack != nullptr ? "cooling down for " + formatTime(attack->cooldownLeft())
                               : "cooling down";
    case NoSuchPool:
    case TokenCondition:
    case NoTokenDue:
      return attack != nullptr ? wordTokenRejection(rejection.cause, creature, attack->spec().tag)
                               : "it has no token";
  }
  return {};
}

std::string intentOf(const AttackComponent& attack) {
  const AttackSpec& spec = attack.spec();
  return fmt::format("{}{}{}", spec.verb.text(), spec.verb.empty() ? "" : " ", spec.name.text());
}

std::string wordDefeat(const AITaskComponent::Candidate& loser, const AITaskComponent& brain) {
  for (const AITaskComponent::Candidate& winner : brain.candidates()) {
    if (winner.task.get() == brain.currentTask()) {
      return fmt::format("outranked by {} ({}{})", winner.task->getName().text(), winner.priority,
                         winner.priority == loser.priority ? ", and listed first" : "");
    }
  }
  return "it is dead";
}

std::string wordRejectionOf(const PriorityTask& task, const Entity& creature) {
  for (const AITaskComponent::Candidate& candidate : creature.get<AITaskComponent>().candidates()) {
    if (candidate.task.get() == &task && candidate.isBarred) {
      return wordFailingWhen(*candidate.when, creature);
    }
  }
  const auto* tree = dynamic_cast<const BehaviorTreeTask*>(&task);
  if (tree != nullptr && tree->rejection().cause == Rejection::Cause::TreeCannotStart) {
    // What blocked it may have cleared later in the tick.
    if (std::string why = wordBlocker(tree->tree(), tree->run(), BehaviorTree::root, creature);
        !why.empty()) {
      return why;
    }
  }
  const auto* own = dynamic_cast<const CreatureTask*>(&task);
  return own != nullptr ? word(own->rejection(), creature, own->attack())
                        : word({Rejection::Cause::Unstated}, creature);
}

std::string formatGoal(const PlanningDomain& domain) {
  std::vector<std::string> tests;
  tests.reserve(domain.goal.size());
  for (const FactTest& test : domain.goal) {
    tests.push_back(formatTest(test, domain));
  }
  return fmt::to_string(fmt::join(tests, " and "));
}

std::string formatTime(Ticks ticks) {
  return fmt::format("{:.1f} s", std::max(toSeconds(ticks), 0.1F));
}

std::string formatList(std::vector<std::string> items) {
  constexpr std::size_t longest = 4;
  if (items.size() > longest) {
    items[longest - 1] = fmt::format("{} others", items.size() - longest + 1);
    items.resize(longest);
  }
  if (items.size() < 2) {
    return items.empty() ? "" : items.front();
  }
  return fmt::format("{} and {}", fmt::join(items.begin(), items.end() - 1, ", "), items.back());
}

bool wasRequested(const AttackComponent& attack) {
  return attack.entity().scene().time().since(attack.requestedAt()) == 1;
}

}  // namespace anabasis::inspection
