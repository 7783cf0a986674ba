#pragma once

#include <string>
#include <vector>

#include "ai/goap/PlanningDomain.hpp"
#include "ai/tasks/AITaskComponent.hpp"
#include "components/Rejection.hpp"
#include "components/combat/AttackComponent.hpp"

namespace anabasis::inspection {

// These put into words what the deciding code noted. None of them applies a rule.

/// A rejection in words: "out of range (5.0 tiles away, reach 2)". `attack` is the one that was
/// rejected, if any was.
std::string word(Rejection rejection, const Entity& creature,
                 const AttackComponent* attack = nullptr);

/// What follows "wants to": "stomp", "fire its laser".
std::string intentOf(const AttackComponent& attack);
/// Why a task that applied lost: "outranked by stomp (15)".
std::string wordDefeat(const AITaskComponent::Candidate& loser, const AITaskComponent& brain);
/// Why a task did not apply.
std::string wordRejectionOf(const PriorityTask& task, const Entity& creature);

std::string formatGoal(const PlanningDomain& domain);
/// A duration as "1.2 s". Any time above zero shows as at least 0.1 s.
std::string formatTime(Ticks ticks);
/// "a", "a and b", "a, b and c". A long list ends in "and 9 others".
std::string formatList(std::vector<std::string> items);

/// Whether the attack was asked for on the latest tick.
bool wasRequested(const AttackComponent& attack);

[[deprecated("use wordRejectionOf")]] inline std::string wordHoldupOf(const PriorityTask& task,
                                                                      const Entity& creature) {
  return wordRejectionOf(task, creature);
}
[[deprecated("use formatGoal")]] inline std::string spellGoal(const PlanningDomain& domain) {
  return formatGoal(domain);
}
[[deprecated("use formatTime")]] inline std::string spellTime(Ticks ticks) {
  return formatTime(ticks);
}
[[deprecated("use formatList")]] inline std::string spellList(std::vector<std::string> items) {
  return formatList(std::move(items));
}

}  // namespace anabasis::inspection
