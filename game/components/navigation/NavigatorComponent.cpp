#include "components/navigation/NavigatorComponent.hpp"

#include "components/fixtures/GateComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {
namespace {

/// Gates open and shut, and knockback moves the creature, so no plan is trusted for longer.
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
  constexpr std::size_t manyBarriers = 64;
  barriers_.reserve(manyBarriers);
  queryBarriers_.reserve(manyBarriers);
  entity().events().on(events::leapBlocked, [this](Vec2 spot) { noteSetback(spot); });
}

NavigatorComponent::Progress NavigatorComponent::travelTo(Vec2 foot, Pace lastLeg) {
  goal_ = foot;
  travelledAt_ = time().now();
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
  const Route* route = routeTo(foot, queryBarriers_);
  if (route == nullptr) {
    return std::nullopt;
  }
  const Vec2 here = entity().position();
  return distance(here, leap_->destination().value_or(here)) + route->cost;
}

std::optional<NavigatorComponent::Travel> NavigatorComponent::currentTravel() const {
  if (time().since(travelledAt_) > 1) {
    return std::nullopt;
  }
  // followPlan() reads the barriers of the latest search, so this one has its own.
  Barriers barriers{graph_};
  const Route* route = routeTo(goal_, barriers);
  Travel travel{.goal = goal_, .hasRoute = route != nullptr};
  if (const Link* link = leap_->link()) {
    travel.leaps.push_back(link);
    travel.isLeaping = true;
  }
  if (route != nullptr) {
    travel.leaps.insert(travel.leaps.end(), route->leaps.begin(), route->leaps.end());
    travel.goal = graph_.footholdNear(goal_).value_or(Foothold{}).foot;
  }
  return travel;
}

const Route* NavigatorComponent::routeTo(Vec2 foot, Barriers& barriers) const {
  const Vec2 from = leap_->destination().value_or(entity().position());
  const std::optional<Foothold> start =
      physics_->isGrounded() ? graph_.footholdAt(from) : graph_.footholdNear(from);
  const std::optional<Foothold> goal = graph_.footholdNear(foot);
  return start && goal ? search(*start, *goal, barriers) : nullptr;
}

bool NavigatorComponent::planServes(const Foothold& start, const Foothold& goal) const {
  return time().since(plan_.madeAt) < planLifetime && start.span == plan_.startSpan &&
         goal.span == plan_.goal.span && distance(goal.foot, plan_.goal.foot) < goalDrift;
}

void NavigatorComponent::makePlan(const Foothold& start, const Foothold& goal) {
  const Route* route = search(start, goal, barriers_);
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

const Route* NavigatorComponent::search(const Foothold& start, const Foothold& goal,
                                        Barriers& barriers) const {
  barriers.clear();
  setbacks_.addTo(barriers, time().now());
  scene().forEach<GateComponent>([&](const GateComponent& gate) {
    if (gate.isShut()) {
      barriers.add(gate.entity().bounds());
    }
  });
  return finder_.find(barriers.beside(start), barriers.beside(goal), barriers,
                      NavGraph::leapsAtATime);
}

}  // namespace anabasis
