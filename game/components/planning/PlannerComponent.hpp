#pragma once

#include "ai/goap/Planner.hpp"
#include "components/Rejection.hpp"
#include "components/planning/ActionExecutor.hpp"

namespace anabasis {

struct PlannerSettings {
  /// The same facts and actions with different goals, most wanted first. There is at least one.
  std::vector<std::shared_ptr<const PlanningDomain>> domains;
  /// One for each action.
  std::vector<ExecutorMaker> deeds;
  /// For each action, a sprite that shows over the creature what it is after. May be empty.
  std::vector<Name> thoughts;
  SensorSettings sensor;
  /// In expanded states.
  int budget = 200;
  /// How each of the domains' facts is sensed, in the same order.
  FactTable facts = makeFactTable();
};

/// Keeps a plan that fits the facts, for a GoapTask to carry out. It senses and plans in the
/// perception phase, so that the task's priority is only a look at the result.
///
/// It plans again after each step and whenever a fact changes. A step goes on unbroken if the new
/// plan starts with it too. The plan is left alone during an attack or a leap, which cannot be
/// taken back.
class PlannerComponent final : public Component {
 public:
  explicit PlannerComponent(const PlannerSettings& settings);

  bool hasPlan() const { return !plan_.empty(); }
  /// hasPlan(), with the reason for a no.
  Rejection whyNoPlan() const {
    return unaware_ ? unaware_ : Rejection::unless(hasPlan(), Rejection::Cause::NoPlan);
  }

  /// What the latest search for one goal found.
  struct Attempt {
    const PlanningDomain* domain = nullptr;
    PlanResult::Status status = PlanResult::Status::Impossible;
    double cost = 0.0;
    Obstruction obstruction;
  };

  /// The facts and the actions, with the goal that it wants most.
  const PlanningDomain& domain() const { return planners_.front().domain(); }
  int budget() const { return budget_; }
  /// As sensed on the latest tick on which it knew of the target. Empty before that.
  const Facts& facts() const { return facts_; }
  /// Empty while it does not know of the target.
  const Facts& plannedFor() const { return plannedFor_; }
  /// Positions in the domain's actions, from the present step on.
  const std::vector<std::size_t>& plan() const { return plan_; }
  /// One for each goal that it tried, most wanted first. If it has a plan, the last gave it.
  const std::vector<Attempt>& attempts() const { return attempts_; }
  /// Works on the first step for a tick, and starts it if need be.
  void act();
  /// Stops the running step, if there is one.
  void halt() { endStep("stopped"); }

  void create() override;
  void update(Phase phase) override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override;

  [[deprecated("use whyNoPlan")]] Rejection checkPlan() const { return whyNoPlan(); }

 private:
  Rejection whyUnaware() const;
  bool isCommitted() const;
  void checkStep();
  /// Makes an action's effects on the creature's memory come true.
  void remember(const PlannedAction& done);
  void takePassingMedikit();
  /// For the first goal that is unmet and within reach. With none, it has no steps.
  const PlanResult& bestPlan();
  void replan();
  void endStep(const Name& status);
  void report(const Name& status) const;
  const PlannedAction& action(std::size_t step) const { return domain().actions[step]; }
  ExecutorContext context() { return {entity(), sensor_, facts_}; }

  std::vector<Planner> planners_;
  int budget_;
  FactSensor sensor_;
  std::vector<std::unique_ptr<ActionExecutor>> executors_;
  std::vector<Name> thoughts_;
  /// For each action that could not start: until when plans leave it out. Otherwise `longAgo`.
  std::vector<Ticks> restsUntil_;

  Rejection unaware_{Rejection::Cause::NoTarget};
  Facts facts_;
  /// The facts that the plan was made for. Empty when a new plan is due whatever the facts.
  Facts plannedFor_;
  std::vector<std::size_t> plan_;
  std::vector<Attempt> attempts_;
  bool stepIsRunning_ = false;
  /// Where it began the latest step that it began with the hero in range.
  Vec2 setOutFrom_;
};

}  // namespace anabasis
