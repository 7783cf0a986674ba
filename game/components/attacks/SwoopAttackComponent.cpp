#include "components/attacks/SwoopAttackComponent.hpp"

#include "components/attacks/Aiming.hpp"

namespace anabasis {

Vec2 SwoopAttackComponent::plannedDive() const {
  return directionOfAim(entity(), entity().centre(), aim()) * speed_;
}

Vec2 SwoopAttackComponent::plannedEnd() const {
  return endOfLine(entity(), entity().centre(), aim(), speed_ * toSeconds(spec().strike));
}

void SwoopAttackComponent::beginStrike() {
  dive_ = plannedDive();
  diveLasts_ = toTicks(distance(entity().centre(), plannedEnd()) / speed_);
}

void SwoopAttackComponent::continueStrike() {
  // It must not slide along the floor past the end of its warning.
  if (ticksInPhase() > diveLasts_) {
    endStrike();
  } else {
    movement().drive(dive_);
  }
}

void SwoopAttackComponent::update(Phase phase) {
  AttackComponent::update(phase);
  if (phase == Phase::Attacks && this->phase() == AttackPhase::Recovery) {
    movement().drive({dive_.x * 0.2F, movement().settings().runSpeed});
  }
}

void SwoopAttackComponent::testHit(Entity& target) {
  if (entity().bounds().overlaps(target.bounds())) {
    deliver(target, makeHit());
  }
}

void SwoopAttackComponent::warn(Appearance& appearance, Warning base) const {
  if (!base.striking) {
    base.shape = Warning::Shape::Path;
    base.size = entity().size();
    base.speed = speed_;
    base.from = entity().centre();
    base.to = plannedEnd();
    appearance.warnings.push_back(base);
  }
}

}  // namespace anabasis
