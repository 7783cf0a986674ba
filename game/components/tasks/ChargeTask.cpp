#include "components/tasks/ChargeTask.hpp"

#include "components/attacks/ChargeComponent.hpp"

namespace anabasis {

void ChargeTask::create(TaskRunner& runner) {
  CreatureTask::create(runner);
  charge_ = &entity().get<ChargeComponent>();
}

Rejection ChargeTask::whyNotAt(std::optional<float> distance) const {
  return charge_->isRunning() ? Rejection{} : charge_->whyNotReadyAt(distance);
}

const AttackComponent* ChargeTask::attack() const {
  return charge_;
}

void ChargeTask::start() {
  CreatureTask::start();
  entity().events().trigger(events::standStart, {"threaten"});
  chargeIfReady();
}

void ChargeTask::update() {
  // With a short cooldown, one charge can follow another without the task ever losing.
  chargeIfReady();
}

void ChargeTask::chargeIfReady() {
  if (charge_->isReady()) {
    charge_->startCharge(perception().target()->position());
  }
}

}  // namespace anabasis
