#include "components/tasks/AttackTask.hpp"

#include <cmath>

#include "components/combat/AttackComponent.hpp"
#include "components/tasks/TaskRanges.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void AttackTask::create(TaskRunner& runner) {
  CreatureTask::create(runner);
  attack_ = findAttack(entity(), event_);
  range_ = attack_ != nullptr ? attack_->spec().range : unarmedRange;
  entity().events().on(events::windupBegan, [this](const AttackSpec& begun) {
    const auto* brain = entity().find<AITaskComponent>();
    if (begun.abandons && begun.event == event_ && getStatus() == Status::Active &&
        brain != nullptr) {
      entity().get<AttackerComponent>().setBandStart(bandStartOf(*this, range_, *brain));
    }
  });
}

std::optional<Vec2> AttackTask::vantageOn(const Entity& target) const {
  // In tiles.
  constexpr float justOutside = 0.05F;
  const Vec2 offset = entity().position() - target.position();
  const float away = range_ + justOutside;
  if (attack_ == nullptr || movement().settings().flies || std::abs(offset.y) >= away) {
    return std::nullopt;
  }
  const Vec2 foot{
      target.position().x + std::copysign(std::sqrt(away * away - offset.y * offset.y), offset.x),
      entity().position().y};
  for (const AttackComponent* other : entity().get<AttackerComponent>().attacks()) {
    if (other->spec().range > away && other->suitsBossPhase() && other->canReach(target, foot) &&
        obstacleAhead(entity(), facingOf(offset.x, Facing::Right),
                      std::abs(foot.x - entity().position().x)) == Obstacle::None) {
      // It aims past the place, so that it does not stop just short.
      return foot + Vec2{std::copysign(0.5F, offset.x), 0.0F};
    }
  }
  return std::nullopt;
}

Name AttackTask::getName() const {
  const bool named = attack_ != nullptr && !attack_->spec().taskName.empty();
  return named ? attack_->spec().taskName : defaultName_;
}

void AttackTask::start() {
  CreatureTask::start();
  entity().events().trigger(events::standStart, {attack_ != nullptr ? "threaten" : "rear"});
}

void AttackTask::update() {
  const Entity& target = *perception().target();
  const AttackComponent* attack =
      attack_ == nullptr || attack_->suitsBossPhase() ? attack_ : findAttack(entity(), event_);
  const bool isFair = !perception().whyOutsideFairZone();
  if (isFair && !(attack != nullptr ? attack->whyNoLineOfFire() : perception().whyCannotSee())) {
    holdGround(attack, target);
  } else if (const std::optional<Vec2> vantage = isFair ? vantageOn(target) : std::nullopt) {
    movement().setTarget(*vantage, Pace::Walk);
  } else {
    pursue();
  }
  if (!isCrossing(entity())) {
    request(target.id());
  }
}

void AttackTask::holdGround(const AttackComponent* attack, const Entity& target) {
  const bool hasMoved =
      attack != nullptr &&
      ((attack == attack->entity().get<AttackerComponent>().crowdAttack() && keepPost(entity())) ||
       takeHeight(entity(), *attack));
  if (!hasMoved) {
    movement().standFacing(target.position());
  }
}

}  // namespace anabasis
