#include "components/navigation/NavigatorComponent.hpp"

#include "components/fixtures/GateComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {
namespace {

/// Gates open and shut, and knockback moves it, so no plan is trusted for longer.
constexpr Ticks planLifetime = toTicks(0.25F);

// In tiles.
constexpr float goalDrift = 1.0F;
constexpr float takeOffTolerance = 0.06F;
constexpr float arrivalTolerance = 0.15F;

}  // namespace

void NavigatorComponent::create() {
  physics_ = &entity().get<PhysicsComponent>();
  movement_ = &entity().get<PhysicsMovementComponent>();
  leap_ = &entity().get<LeapComponent>();
  entity().events().on(events::leapBlocked, [this](Vec2 spot) { noteSetback(spot); });
}

NavigatorComponent::Progress NavigatorComponent::travelTo(Vec2 foot, Pace lastLeg) {
  if (isLeaping() || !physics_->isGrounded()) {
    return Progress::Moving;
  }
  if (time().since(ranAt_) == 1 && movement_->isBlocked()) {
    const Vec2 half = entity().size() * 0.5F;
    noteSetback(entity().ahead({half.x + Mobility::margin / 2, half.y}));
  }
  const std::optional<Foothold> start = graph_.footholdAt(entity().position());
  const std::optional<Foothold> goal = graph_.footholdNear(foot);
  if (start && goal) {
    if (!planServes(*start, *goal)) {
      makePlan(*start, *goal);
    }
    if (plan_.hasRoute) {
      return followPlan(*goal, lastLeg);
    }
  }
  movement_->standFacing(foot);
  return Progress::NoRoute;
}

void NavigatorComponent::stop() {
  plan_ = {};
  movement_->stop();
}

std::optional<float> NavigatorComponent::routeLength(Vec2 foot) const {
  const Vec2 here = entity().position();
  const Vec2 from = leap_->destination().value_or(here);
  const std::optional<Foothold> start =
      physics_->isGrounded() ? graph_.footholdAt(from) : graph_.footholdNear(from);
  const std::optional<Foothold> goal = graph_.footholdNear(foot);
  const Route* route = start && goal ? search(*start, *goal) : nullptr;
  if (route == nullptr) {
    return std::nullopt;
  }
  return distance(here, from) + route->cost;
}

bool NavigatorComponent::planServes(const Foothold& start, const Foothold& goal) const {
  return time().since(plan_.madeAt) < planLifetime && start.span == plan_.startSpan &&
         goal.span == plan_.goal.span && distance(goal.foot, plan_.goal.foot) < goalDrift;
}

void NavigatorComponent::makePlan(const Foothold& start, const Foothold& goal) {
  const Route* route = search(start, goal);
  plan_ = {.startSpan = start.span,
           .goal = goal,
           .madeAt = time().now(),
           .hasRoute = route != nullptr,
           .nextLeap = route != nullptr && !route->leaps.empty() ? route->leaps.front() : nullptr};
}

NavigatorComponent::Progress NavigatorComponent::followPlan(const Foothold& goal, Pace lastLeg) {
  if (plan_.nextLeap == nullptr) {
    const Vec2 end = barriers_.beside(goal).foot;
    if (movement_->distanceTo(end) < arrivalTolerance) {
      movement_->stop();
      setbacks_.forgive();
      return Progress::Arrived;
    }
    runTo(end, lastLeg);
  } else if (const Vec2 takeOff = plan_.nextLeap->arc.from;
             movement_->distanceTo(takeOff) > takeOffTolerance || movement_->isRooted()) {
    runTo(takeOff, Pace::Hurry);
  } else {
    leap_->begin(*plan_.nextLeap);
    plan_ = {};
  }
  return Progress::Moving;
}

void NavigatorComponent::runTo(Vec2 foot, Pace pace) {
  movement_->setTarget(foot, pace);
  // Being held up in a queue is no setback.
  ranAt_ = pace == Pace::Hurry ? time().now() : longAgo;
}

void NavigatorComponent::noteSetback(Vec2 spot) {
  setbacks_.note(spot, time().now());
  plan_ = {};
}

const Route* NavigatorComponent::search(const Foothold& start, const Foothold& goal) const {
  barriers_.clear();
  setbacks_.addTo(barriers_, time().now());
  for (const Entity* other : scene().entities()) {
    if (const auto* gate = other->find<GateComponent>(); gate != nullptr && gate->isShut()) {
      barriers_.add(other->bounds());
    }
  }
  return finder_.find(barriers_.beside(start), barriers_.beside(goal), barriers_);
}

}  // namespace anabasis
