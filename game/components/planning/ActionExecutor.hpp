#pragma once

#include <functional>
#include <memory>

#include "ai/behavior/BehaviorTree.hpp"
#include "components/planning/FactSensor.hpp"

namespace anabasis {

/// What an executor works with.
struct ExecutorContext {
  Entity& self;
  FactSensor& sensor;
  /// As sensed on this tick.
  const Facts& facts;
};

/// How an action of a plan is carried out in the world.
class ActionExecutor {
 public:
  enum class State : std::uint8_t {
    Running,
    Succeeded,
    Failed,
    /// It failed before doing anything, and would fail again.
    CouldNotStart
  };

  virtual ~ActionExecutor() = default;

  /// Once, as its creature enters the scene.
  virtual void create(Entity& /*self*/) {}
  /// On every tick on which it is anywhere in the plan: claims what it is going to need.
  virtual void reserve(const ExecutorContext& /*context*/) {}
  virtual void start(const ExecutorContext& /*context*/) {}
  /// On every tick while it runs.
  virtual void act(const ExecutorContext& context) = 0;
  /// Looks at the world for its result. Asked at the start of each later tick.
  virtual State check(const ExecutorContext& context) = 0;
  /// Every start() is followed by one stop(), however the step ends.
  virtual void stop(const ExecutorContext& /*context*/) {}
  virtual void describe(Appearance& /*appearance*/) const {}
  virtual void addTo(StateHash& /*hash*/) const {}
};

using ExecutorMaker = std::function<std::unique_ptr<ActionExecutor>()>;

/// Goes towards the hero until the facts pass `until`.
ExecutorMaker approachExecutor(std::vector<FactTest> until);
/// Asks for the attack that answers `event` until it has run to the end of its recovery. Waiting
/// for a token or a cooldown is no failure. If it `discharges`, its wind-up spends a charge.
ExecutorMaker attackExecutor(const Name& event, bool discharges);
/// Stands for `duration`, and then the laser is loaded.
ExecutorMaker loadExecutor(Ticks duration);
/// Goes to the nearest supply that nobody else has claimed, and takes it.
ExecutorMaker fetchExecutor(Supply type);
/// Runs a behaviour tree to its end, which is the result of the step.
ExecutorMaker treeExecutor(std::shared_ptr<const BehaviorTree> tree);

using Deed [[deprecated("use ActionExecutor")]] = ActionExecutor;
using DeedContext [[deprecated("use ExecutorContext")]] = ExecutorContext;
using DeedMaker [[deprecated("use ExecutorMaker")]] = ExecutorMaker;

[[deprecated("use approachExecutor")]] inline ExecutorMaker approachDeed(
    std::vector<FactTest> until) {
  return approachExecutor(std::move(until));
}
[[deprecated("use attackExecutor")]] inline ExecutorMaker attackDeed(const Name& event,
                                                                     bool discharges) {
  return attackExecutor(event, discharges);
}
[[deprecated("use loadExecutor")]] inline ExecutorMaker loadDeed(Ticks duration) {
  return loadExecutor(duration);
}
[[deprecated("use fetchExecutor")]] inline ExecutorMaker fetchDeed(Supply type) {
  return fetchExecutor(type);
}

}  // namespace anabasis
