#pragma once

#include "ai/goap/Planner.hpp"
#include "components/planning/Deed.hpp"

namespace anabasis {

struct PlannerSettings {
  std::shared_ptr<const PlanningDomain> domain;
  /// One for each action of the domain.
  std::vector<DeedMaker> deeds;
  /// For each action, a sprite that shows over the creature what it is after. May be empty.
  std::vector<Name> thoughts;
  SensorSettings sensor;
  /// In expanded states.
  int budget = 200;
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
  /// Works on the first step for a tick, and starts it if need be.
  void act();
  /// Stops the running step, if there is one.
  void halt() { endStep("stopped"); }

  void update(Phase phase) override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override;

 private:
  bool isAwareOfTarget() const;
  bool isCommitted() const;
  void checkStep();
  void replan();
  void endStep(const Name& status);
  void report(const Name& status) const;
  DeedContext context() { return {entity(), sensor_, facts_}; }

  Planner planner_;
  FactSensor sensor_;
  std::vector<std::unique_ptr<Deed>> deeds_;
  std::vector<Name> thoughts_;

  bool aware_ = false;
  Facts facts_;
  /// The facts that the plan was made for. Empty when a new plan is due whatever the facts.
  Facts plannedFor_;
  /// Positions in the domain's actions, from the present step on.
  std::vector<std::size_t> plan_;
  bool stepIsRunning_ = false;
};

}  // namespace anabasis
