#include "components/movement/PhysicsMovementComponent.hpp"

#include <utility>

#include "components/health/HealthComponent.hpp"
#include "components/health/Hit.hpp"
#include "entities/Scene.hpp"

namespace anabasis {
namespace {

// In tiles and seconds.
constexpr float creatureFallSpeed = 22.0F;
constexpr float knockbackBraking = 45.0F;
constexpr float wingAcceleration = 30.0F;

/// Nearer than this to its goal, a standing creature is part of the crowd around the hero.
constexpr float crowdRadius = 3.2F;
/// A creature that gives way comes no nearer than this to the one it faces.
constexpr float nearestSpot = 0.6F;
/// The fraction of its speed at which a runner drops back from another, so that two never look like
/// one.
constexpr float followingPace = 0.6F;

}  // namespace

void PhysicsMovementComponent::create() {
  physics_ = &entity().get<PhysicsComponent>();
  physics_->passPlatforms(settings_.flies);
  crowd_.join(spot_);
  updateSpot();
  entity().events().on(events::struck, [this](const Hit& hit) {
    knockback_ = sign(hit.direction) * hit.knockback * settings_.lightness;
  });
}

void PhysicsMovementComponent::setTarget(Vec2 target, Pace pace) {
  order_ = Order::Go;
  goal_ = target;
  pace_ = pace;
  blocked_ = false;
}

void PhysicsMovementComponent::standFacing(Vec2 focus) {
  order_ = Order::Stand;
  goal_ = focus;
}

void PhysicsMovementComponent::chase(Vec2 target, Pace pace) {
  setTarget(target, pace);
  order_ = Order::Chase;
}

void PhysicsMovementComponent::shuffleTo(Vec2 target, Vec2 focus, Pace pace) {
  setTarget(target, pace);
  order_ = Order::Shuffle;
  focus_ = focus;
}

bool PhysicsMovementComponent::turnTowards(Vec2 point) {
  const Facing wanted = facingOf(point.x - entity().position().x, entity().facing());
  if (wanted == entity().facing()) {
    return true;
  }
  const Ticks gap = time().since(std::exchange(turnAskedAt_, time().now()));
  turnTicks_ = gap > 1 ? 0 : turnTicks_ + gap;
  if (turnTicks_ < settings_.turnTime) {
    return false;
  }
  turnAskedAt_ = longAgo;
  entity().face(wanted);
  return true;
}

void PhysicsMovementComponent::beginHop(const Hop& hop) {
  hop_ = hop;
  hopTicks_ = 0;
}

void PhysicsMovementComponent::followHop() {
  // In tiles: farther than this from its arc, it has hit something or been moved.
  constexpr float offCourse = 0.3F;
  const Vec2 foot = entity().position();
  if (hopTicks_ == hop_->duration || distance(foot, hop_->footAt(hopTicks_)) > offCourse) {
    hop_.reset();
    entity().cue("land", entity().identity().figure);
  } else {
    propulsion_ = (hop_->footAt(++hopTicks_) - foot) * ticksPerSecond;
  }
  // Only the floor at the end may catch it.
  physics_->passPlatforms(settings_.flies || (hop_ && hopTicks_ < hop_->duration));
}

void PhysicsMovementComponent::enterPost() {
  if (!hasPost()) {
    post_.crossingLeft = 0;
    post_.rank = 0;
    post_.onItsSide = post_.inAll = 1;
    post_.side = facingOf(post_.offset, Facing::Right);
    post_.distance = post_.reach;
  }
  postedAt_ = crowd_.encirclement().enter(post_) ? time().now() : longAgo;
}

Obstacle PhysicsMovementComponent::obstacleTowards(Facing direction, float speed) const {
  const float stride = speed * secondsPerTick;
  const float x = entity().position().x;
  if (tether_ &&
      (direction == Facing::Left ? x - stride < tether_->first : x + stride > tether_->second)) {
    return Obstacle::Wall;
  }
  return settings_.flies ? wallAhead(entity(), direction, stride)
                         : obstacleAhead(entity(), direction, stride);
}

float PhysicsMovementComponent::distanceTo(Vec2 target) const {
  const Vec2 offset = target - entity().position();
  return settings_.flies ? length(offset) : std::abs(offset.x);
}

bool PhysicsMovementComponent::isMoving() const {
  return time().since(movedAt_) <= 6;
}

void PhysicsMovementComponent::update(Phase /*phase*/) {
  if (hop_) {
    followHop();
  }
  spot_.standing = rooted_ && !drive_ && !propulsion_;
  spot_.givingWay = false;
  queued_ = false;
  obstacle_ = Obstacle::None;
  spot_.running.reset();
  spot_.headsQueue = std::abs(goal_.x - entity().position().x) < crowdRadius;
  const Vec2 wanted = rooted_ || propulsion_ || order_ == Order::None ? Vec2{} : followOrder();
  if (wanted != Vec2{}) {
    movedAt_ = time().now();
  }
  moveBody(wanted);
  updateSpot();
}

Vec2 PhysicsMovementComponent::followOrder() {
  if (!turnTowards(order_ == Order::Shuffle ? focus_ : goal_)) {
    spot_.standing = true;
    return {};
  }
  if (order_ == Order::Shuffle) {
    return shuffleVelocity();
  }
  deferring_ = deferring_ && spot_.gap(entity().facing()) < entity().size().x;
  if (order_ != Order::Stand) {
    const Vec2 velocity = velocityToGoal(entity().facing());
    if (order_ == Order::Chase && obstacle_ != Obstacle::None && !tether_ &&
        physics_->isGrounded() && distanceTo(goal_) > entity().size().x) {
      if (const std::optional<Hop> step = planStep(entity(), entity().facing())) {
        beginHop(*step);
      }
    }
    if (velocity != Vec2{} || pace_ != Pace::Run) {
      return velocity;
    }
  }
  spot_.standing = true;
  return {sidestep(entity().facing()), 0.0F};
}

Vec2 PhysicsMovementComponent::shuffleVelocity() {
  spot_.standing = spot_.headsQueue = true;
  const Vec2 offset = goal_ - entity().position();
  const float speed = std::min(speedAt(pace_), distanceTo(goal_) * ticksPerSecond);
  if (settings_.flies) {
    // It slows as it arrives, or its wings would carry it past.
    return normalized(offset) * std::min(speed, 4 * length(offset));
  }
  const Facing direction = facingOf(offset.x, entity().facing());
  obstacle_ = obstacleTowards(direction, speed);
  blocked_ = obstacle_ != Obstacle::None;
  return {blocked_ || std::abs(offset.x) <= 0.01F ? 0.0F : sign(direction) * speed, 0.0F};
}

Vec2 PhysicsMovementComponent::velocityToGoal(Facing direction) {
  const bool dropsBack = pace_ != Pace::Walk && spot_.isOnAnothersHeels();
  const float topSpeed = speedAt(pace_) * (dropsBack ? followingPace : 1.0F);
  const float remaining = distanceTo(goal_);
  if (remaining < 0.05F) {
    return {};
  }
  const float speed = std::min(topSpeed, remaining * ticksPerSecond);
  queued_ = pace_ == Pace::Run && spot_.gap(direction) < 0.0F &&
            (deferring_ || spot_.neighbour(direction)->headsQueue);
  obstacle_ = queued_ || settings_.flies ? Obstacle::None : obstacleTowards(direction, speed);
  blocked_ = queued_ || obstacle_ != Obstacle::None;
  if (blocked_) {
    spot_.headsQueue = true;
    return {};
  }
  if (pace_ != Pace::Walk) {
    spot_.running = direction;
  }
  if (!settings_.flies) {
    return {sign(direction) * speed, 0.0F};
  }
  if (const std::optional<float> height = heightPastLip(entity(), goal_)) {
    return {0.0F, std::copysign(speed, *height - entity().position().y)};
  }
  return normalized(goal_ - entity().position()) * speed;
}

/// The one in front gives way, so that the one behind stays within its range. Only when it cannot
/// does the one behind step back.
float PhysicsMovementComponent::sidestep(Facing forwards) {
  const Facing backwards = opposite(forwards);
  const float before = spot_.gap(forwards);
  const float behind = spot_.gap(backwards);
  const float speed = settings_.walkSpeed;
  if (behind < 0.05F && before > 0.05F && std::abs(goal_.x - spot_.x) > nearestSpot &&
      obstacleTowards(forwards, speed) == Obstacle::None) {
    spot_.givingWay = true;
    return sign(forwards) * speed;
  }
  if (before < -0.1F && !spot_.neighbour(forwards)->givingWay && behind > before &&
      obstacleTowards(backwards, speed) == Obstacle::None) {
    deferring_ = true;
    return sign(backwards) * speed;
  }
  return 0.0F;
}

void PhysicsMovementComponent::moveBody(Vec2 wanted) {
  const Vec2 present = physics_->velocity();
  const std::optional<Vec2> drive = std::exchange(drive_, std::nullopt);
  Vec2 velocity = drive.value_or(wanted);
  if (settings_.flies && !drive) {
    const float step = wingAcceleration * secondsPerTick;
    velocity = {approach(present.x, wanted.x, step), approach(present.y, wanted.y, step)};
  }
  if (knockback_ != 0.0F && !drive) {
    velocity.x = knockback_;
  }
  if (settings_.flies) {
    velocity.y = std::max(velocity.y, -entity().position().y * ticksPerSecond);
  } else {
    const bool forced = drive || knockback_ != 0.0F;
    const Facing direction = facingOf(velocity.x, entity().facing());
    if (!physics_->isGrounded() ||
        (forced && obstacleTowards(direction, std::abs(velocity.x)) != Obstacle::None)) {
      velocity.x = 0.0F;
    }
    const float falling = physics_->isGrounded() ? 0.0F : present.y;
    velocity.y = std::max(falling - creatureGravity * secondsPerTick, -creatureFallSpeed);
  }
  knockback_ = approach(knockback_, 0.0F, knockbackBraking * secondsPerTick);
  physics_->setVelocity(std::exchange(propulsion_, std::nullopt).value_or(velocity));
  if (physics_->isBelowTheMap()) {
    if (HealthComponent* health = livingHealthOf(entity())) {
      health->drain(health->current(), {}, "hazard");
    }
    entity().remove();
  }
}

void PhysicsMovementComponent::updateSpot() {
  // Flyers keep to rows of their own, two tiles high and numbered below zero.
  const float y = entity().position().y;
  spot_.row = settings_.flies ? -100 - TileMap::cellOf(y / 2) : TileMap::cellOf(y + 0.5F);
  spot_.x = entity().position().x;
  spot_.width = entity().size().x;
}

}  // namespace anabasis
