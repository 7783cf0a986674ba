#pragma once

#include <optional>
#include <string>
#include <vector>

#include "entities/Entity.hpp"

namespace anabasis::inspection {

struct FactReport {
  Name name;
  /// "true", "false" or a number. "?" until the creature first knows of the hero.
  std::string value;
};

struct ActionReport {
  Name name;
  double cost = 0.0;
  /// One precondition of the action, as written in its file, and whether it holds now.
  struct Precondition {
    std::string test;
    bool holds = false;
  };
  std::vector<Precondition> preconditions;
  bool isInPlan = false;
  /// The action's place in the plan, or why it was ruled out.
  std::string why;
};

struct PlanReport {
  std::vector<FactReport> facts;
  /// The goal that the plan serves or, with no plan, the one that the creature wants most.
  std::string goal;
  /// The plan's actions from the present step on. Empty with no plan.
  std::vector<Name> steps;
  double cost = 0.0;
  /// Why there is no plan for the goal that the creature wants most. Empty if there is one.
  std::string whyNoPlan;
  std::vector<ActionReport> actions;
};

/// The report on a creature's plan. None for a creature that does not plan. It runs the planner
/// once for each action that the plan leaves out, so it is for one creature at a time.
std::optional<PlanReport> inspectPlan(const Entity& creature);

}  // namespace anabasis::inspection
