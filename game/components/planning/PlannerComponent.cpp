#include "components/planning/PlannerComponent.hpp"

#include "components/behavior/MemoryComponent.hpp"
#include "components/combat/AttackerComponent.hpp"
#include "components/health/HealthComponent.hpp"
#include "components/navigation/NavigatorComponent.hpp"
#include "components/perception/PerceptionComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

PlannerComponent::PlannerComponent(const PlannerSettings& settings)
    : Component{Phase::Perception},
      budget_(settings.budget),
      sensor_(settings.sensor, settings.facts),
      thoughts_(settings.thoughts) {
  for (const auto& domain : settings.domains) {
    planners_.emplace_back(domain, settings.budget);
  }
  for (const ExecutorMaker& make : settings.deeds) {
    executors_.push_back(make());
    restsUntil_.push_back(longAgo);
  }
}

void PlannerComponent::create() {
  // Its plan says where it stands.
  entity().get<AttackerComponent>().keepOutOfCrowds();
  // A longer plan is allowed, and only costs an allocation.
  constexpr std::size_t longPlan = 16;
  scene().stockLists(scene().count<PlannerComponent>(), longPlan);
  plan_.reserve(longPlan);
  attempts_.reserve(planners_.size());
  facts_.reserve(domain().facts.size());
  plannedFor_.reserve(domain().facts.size());
  for (const auto& executor : executors_) {
    executor->create(entity());
  }
}

void PlannerComponent::update(Phase /*phase*/) {
  takePassingMedikit();
  unaware_ = whyUnaware();
  if (unaware_) {
    halt();
    attempts_.clear();
    plan_.clear();
    plannedFor_.clear();
    return;
  }
  sensor_.sense(entity(), facts_);
  if (stepIsRunning_) {
    checkStep();
  }
  if (!isCommitted() && std::ranges::any_of(restsUntil_, [this](Ticks end) {
        return end != longAgo && time().reached(end);
      })) {
    std::ranges::replace_if(
        restsUntil_, [this](Ticks end) { return time().reached(end); }, longAgo);
    plannedFor_.clear();
  }
  // The same facts would give the same answer, so with no plan too it waits for one to change.
  if (facts_ != plannedFor_ && (plannedFor_.empty() || !isCommitted())) {
    replan();
  }
  for (const std::size_t step : plan_) {
    executors_[step]->reserve(context());
  }
}

/// An automaton needs no line of sight to know where the hero is.
Rejection PlannerComponent::whyUnaware() const {
  const auto& perception = entity().get<PerceptionComponent>();
  if (livingHealthOf(entity()) == nullptr) {
    return {Rejection::Cause::Dead};
  }
  const float range = perception.noticeRange(!unaware_);
  // Its own errand or detour must not make it lose a hero who has stayed where he was.
  const bool hasStrayed =
      hasPlan() && perception.target() != nullptr &&
      withinRange(distance(setOutFrom_, perception.target()->position()), range);
  return hasStrayed ? Rejection{} : perception.whyOutOfRange(range);
}

/// At critical life it has a plan for that, and the plan's own step takes the medikit.
void PlannerComponent::takePassingMedikit() {
  const HealthComponent* health = livingHealthOf(entity());
  if (health == nullptr || health->current() == health->max() ||
      (hasPlan() && sensor_.hasCriticalLife(entity()))) {
    return;
  }
  scene().forEach<SupplyComponent>([&](SupplyComponent& supply) {
    if (supply.type() == Supply::Medikit && health->current() < health->max() &&
        supply.entity().bounds().overlaps(entity().bounds()) && supply.isAvailableTo(entity())) {
      supply.giveTo(entity());
    }
  });
}

void PlannerComponent::remember(const PlannedAction& done) {
  if (auto* memory = entity().find<MemoryComponent>()) {
    for (const FactEffect& effect : done.effects) {
      memory->apply(domain().facts[effect.fact].name, effect);
    }
    sensor_.sense(entity(), facts_);
  }
}

bool PlannerComponent::isCommitted() const {
  return entity().get<AttackerComponent>().running() != nullptr ||
         entity().get<NavigatorComponent>().isLeaping() ||
         entity().get<PhysicsMovementComponent>().isInFlight();
}

void PlannerComponent::checkStep() {
  const ActionExecutor::State state = executors_[plan_.front()]->check(context());
  if (state == ActionExecutor::State::Running) {
    return;
  }
  endStep(state == ActionExecutor::State::Succeeded ? "succeeded" : "failed");
  if (state == ActionExecutor::State::Succeeded) {
    remember(action(plan_.front()));
    plan_.erase(plan_.begin());
  } else {
    if (state == ActionExecutor::State::CouldNotStart) {
      constexpr Ticks rest = toTicks(1.0F);
      restsUntil_[plan_.front()] = time().now() + rest;
    }
    plan_.clear();
  }
  plannedFor_.clear();
}

const PlanResult& PlannerComponent::bestPlan() {
  attempts_.clear();
  for (std::size_t index = 0;; ++index) {
    for (std::size_t step = 0; step < restsUntil_.size(); ++step) {
      planners_[index].setAllowed(step, restsUntil_[step] == longAgo);
    }
    const PlanResult& result = planners_[index].plan(facts_);
    attempts_.push_back(
        {&planners_[index].domain(), result.status, result.cost, result.obstruction});
    if (!result.steps.empty() || index + 1 == planners_.size()) {
      return result;
    }
  }
}

void PlannerComponent::replan() {
  plannedFor_ = facts_;
  const PlanResult& result = bestPlan();
  if (result.steps == plan_) {
    return;
  }
  if (stepIsRunning_ && (result.steps.empty() || result.steps.front() != plan_.front())) {
    endStep(allHold(action(plan_.front()).preconditions, facts_) ? "stopped" : "failed");
  }
  plan_ = result.steps;
  if (hasPlan()) {
    journal::PlanMade made{entity().label(), scene().takeList(), result.cost};
    for (const std::size_t step : plan_) {
      made.actions.push_back(action(step).name);
    }
    scene().record(std::move(made));
  }
}

void PlannerComponent::act() {
  ActionExecutor& executor = *executors_[plan_.front()];
  if (!stepIsRunning_) {
    if (isCommitted() || entity().get<AttackerComponent>().isStaggered() ||
        entity().get<PhysicsMovementComponent>().isRooted()) {
      return;
    }
    stepIsRunning_ = true;
    const auto& perception = entity().get<PerceptionComponent>();
    if (perception.targetWithin(perception.noticeRange(true))) {
      setOutFrom_ = entity().position();
    }
    report("started");
    executor.start(context());
  }
  executor.act(context());
}

void PlannerComponent::endStep(const Name& status) {
  if (stepIsRunning_) {
    stepIsRunning_ = false;
    executors_[plan_.front()]->stop(context());
    report(status);
    entity().get<NavigatorComponent>().stop();
  }
}

void PlannerComponent::report(const Name& status) const {
  scene().record(journal::ActionChanged{entity().label(), action(plan_.front()).name, status});
}

void PlannerComponent::describe(Appearance& appearance) const {
  for (const std::size_t step : plan_) {
    if (!thoughts_[step].empty()) {
      appearance.plan.push_back(thoughts_[step]);
    }
  }
  if (stepIsRunning_) {
    appearance.thought = thoughts_[plan_.front()];
    executors_[plan_.front()]->describe(appearance);
  }
}

void PlannerComponent::addTo(StateHash& hash) const {
  hash.add(stepIsRunning_);
  for (const auto& executor : executors_) {
    executor->addTo(hash);
  }
  for (const std::size_t step : plan_) {
    hash.add(step);
  }
}

}  // namespace anabasis
