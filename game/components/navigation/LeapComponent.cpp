#include "components/navigation/LeapComponent.hpp"

#include "entities/Entity.hpp"

namespace anabasis {
namespace {

/// Further than this many tiles from its arc, the body has hit something.
constexpr float offCourse = 0.25F;

/// The middle of the side of `body` that faces mostly along `direction`.
Vec2 sideFacing(const Box& body, Vec2 direction) {
  const Vec2 half = body.grown(-0.05F).size() * 0.5F;
  return body.centre() + (std::abs(direction.x) > std::abs(direction.y)
                              ? Vec2{std::copysign(half.x, direction.x), 0.0F}
                              : Vec2{0.0F, std::copysign(half.y, direction.y)});
}

}  // namespace

void LeapComponent::create() {
  physics_ = &entity().get<PhysicsComponent>();
  movement_ = &entity().get<PhysicsMovementComponent>();
}

void LeapComponent::begin(const Link& link) {
  link_ = &link;
  const bool stepsOff = link.arc.brink != link.arc.from;
  entity().face(
      facingOf((stepsOff ? link.arc.brink : link.arc.to).x - link.arc.from.x, entity().facing()));
  enter(LeapPhase::Crouching);
  // Walking off a ledge needs no crouch.
  elapsed_ = stepsOff ? crouch_ : 0;
  movement_->stop();
  movement_->propel({});
}

std::optional<Vec2> LeapComponent::destination() const {
  const bool onCourse = phase_ == LeapPhase::Crouching || phase_ == LeapPhase::OnArc;
  return onCourse ? std::optional{link_->arc.to} : std::nullopt;
}

/// Runs just after the physics step: checks how that step went, and sets up the next.
void LeapComponent::update(Phase /*phase*/) {
  if (phase_ == LeapPhase::Crouching) {
    crouch();
  }
  if (phase_ == LeapPhase::OnArc) {
    followArc();
  }
  if (phase_ == LeapPhase::Falling) {
    landIfGrounded();
  }
}

void LeapComponent::enter(LeapPhase stage) {
  phase_ = stage;
  elapsed_ = 0;
}

void LeapComponent::crouch() {
  if (movement_->isRooted()) {
    enter(LeapPhase::Grounded);
  } else if (++elapsed_ < crouch_) {
    movement_->propel({});
  } else {
    enter(LeapPhase::OnArc);
    if (link_->kind == LinkKind::Jump) {
      entity().cue("jump", entity().identity().figure);
    }
  }
}

void LeapComponent::followArc() {
  const Arc& arc = link_->arc;
  const Vec2 due = arc.footAt(elapsed_);
  const Vec2 miss = due - entity().position();
  if (length(miss) > offCourse) {
    entity().events().trigger(events::leapBlocked,
                              sideFacing(Box::standingAt(due, entity().size()), miss));
    enter(LeapPhase::Falling);
  } else if (elapsed_ == arc.duration()) {
    enter(LeapPhase::Falling);
  } else {
    movement_->propel((arc.footAt(++elapsed_) - entity().position()) * ticksPerSecond);
  }
  // Only the platform at the end may catch the body: not the one it drops through, nor a passing
  // lift.
  physics_->passPlatforms(phase_ == LeapPhase::OnArc && elapsed_ < arc.duration());
}

void LeapComponent::landIfGrounded() {
  if (physics_->isGrounded()) {
    enter(LeapPhase::Grounded);
    entity().cue("land", entity().identity().figure);
  }
}

void LeapComponent::describe(Appearance& appearance) const {
  if (phase_ == LeapPhase::Crouching && link_->arc.brink == link_->arc.from) {
    appearance.offer(PoseRank::Gait, "crouch", fractionOf(elapsed_, crouch_));
  } else if (phase_ == LeapPhase::OnArc && toSeconds(elapsed_) < link_->arc.stepOffSeconds) {
    appearance.offer(PoseRank::Gait, "run");
  } else if (phase_ == LeapPhase::OnArc) {
    const bool rising = link_->arc.footAt(elapsed_).y > entity().position().y;
    appearance.offer(PoseRank::Gait, rising ? "jump" : "fall");
  }
}

}  // namespace anabasis
