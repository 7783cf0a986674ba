#include "components/attacks/RushAttackComponent.hpp"

#include "components/attacks/Aiming.hpp"
#include "components/fixtures/CrackedWallComponent.hpp"

namespace anabasis {

float RushAttackComponent::plannedEndX() const {
  return aim().x + sign(entity().facing()) * settings_.overshoot;
}

Vec2 RushAttackComponent::strikingSize() const {
  // It runs with its head down, which leaves more room to jump over it.
  return {entity().size().x, entity().size().y * 0.8F};
}

void RushAttackComponent::continueStrike() {
  const Facing direction = entity().facing();
  const Obstacle obstacle = movement().obstacleTowards(direction, settings_.speed);
  if (obstacle == Obstacle::Wall && settings_.daze > 0) {
    entity().cueAt(entity().ahead(entity().size() * 0.5F), "daze");
    smashWallsIn(scene(),
                 Box::standingAt(entity().ahead({0.7F, 0.0F}), entity().size()).grown(-0.1F));
    if (const Entity* target = perception().target()) {
      Hit hit = makeHit();
      hit.cause = "rubble";
      releaseRain(entity(), settings_.rubble, groundUnder(scene(), target->position()), hit);
    }
    attacker().stagger(settings_.daze);
  } else if (obstacle != Obstacle::None || (endX_ - entity().position().x) * sign(direction) <= 0) {
    endStrike();
  } else {
    movement().drive({sign(direction) * settings_.speed, 0.0F});
  }
}

void RushAttackComponent::testHit(Entity& target) {
  const Box body = Box::standingAt(entity().position(), strikingSize());
  if (body.overlaps(target.bounds()) && deliver(target, makeHit()) != HitResult::Missed &&
      settings_.stopsOnHit && isRunning()) {
    endStrike();
  }
}

void RushAttackComponent::warn(Appearance& appearance, Warning base) const {
  constexpr float probeSpacing = 0.25F;
  const Facing direction = entity().facing();
  const float endX = base.striking ? endX_ : plannedEndX();
  const float planned = (endX - entity().position().x) * sign(direction);
  float clear = 0.0F;
  while (clear < planned &&
         obstacleAhead(entity(), direction, clear + probeSpacing) == Obstacle::None) {
    clear += probeSpacing;
  }
  base.shape = Warning::Shape::Path;
  base.size = strikingSize();
  base.speed = settings_.speed;
  base.from = entity().position();
  base.to = entity().ahead({clear + entity().size().x / 2, 0.0F});
  appearance.warnings.push_back(base);
}

}  // namespace anabasis
