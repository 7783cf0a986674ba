#pragma once

#include <string>
#include <vector>

#include "ai/goap/PlanningDomain.hpp"
#include "ai/tasks/AITaskComponent.hpp"
#include "components/Holdup.hpp"
#include "components/combat/AttackComponent.hpp"

namespace anabasis::inspection {

// These put into words what the deciding code noted. None of them applies a rule.

/// "out of range (5.0 tiles away, reach 2)". `attack` is the one that was held up, if any was.
std::string word(Holdup holdup, const Entity& creature, const AttackComponent* attack = nullptr);

/// What follows "wants to": "stomp", "fire its laser".
std::string intentOf(const AttackComponent& attack);
/// "outranked by stomp (15)", of a task that applied and lost.
std::string wordDefeat(const AITaskComponent::Candidate& loser, const AITaskComponent& brain);
/// Why a task did not apply.
std::string wordHoldupOf(const PriorityTask& task, const Entity& creature);

std::string spellGoal(const PlanningDomain& domain);
/// "1.2 s". Any time at all is at least 0.1 s.
std::string spellTime(Ticks ticks);
/// "a", "a and b", "a, b and c". A long list ends in "and 9 others".
std::string spellList(std::vector<std::string> items);

/// Whether it was asked for on the latest tick.
bool wasRequested(const AttackComponent& attack);

}  // namespace anabasis::inspection
