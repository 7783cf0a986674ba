#include "components/tasks/RetaliateTask.hpp"

#include "components/combat/AttackComponent.hpp"
#include "components/npc/ProvokedComponent.hpp"

namespace anabasis {

void RetaliateTask::create(TaskRunner& runner) {
  StandStillTask::create(runner);
  provoked_ = &entity().get<ProvokedComponent>();
  // A request may be refused for want of a token, so only a wind-up counts as the retaliation.
  entity().events().on(events::windupBegan, [this](const AttackSpec& attack) {
    if (attack.event == event_.name) {
      provoked_->spendAttack();
    }
  });
}

Rejection RetaliateTask::whyNotAt(std::optional<float> distance) const {
  if (!provoked_->wantsToAttack()) {
    return {provoked_->isProvoked() ? Rejection::Cause::Spent : Rejection::Cause::NotProvoked};
  }
  return whyBeyond(range(), distance);
}

const AttackComponent* RetaliateTask::attack() const {
  return findAttack(entity(), event_.name);
}

void RetaliateTask::update() {
  StandStillTask::update();
  entity().events().trigger(event_, {perception().target()->id()});
}

}  // namespace anabasis
