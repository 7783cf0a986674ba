#include "components/tasks/ChargeTask.hpp"

#include <algorithm>

#include "components/attacks/ChargeComponent.hpp"

namespace anabasis {

void ChargeTask::create(TaskRunner& runner) {
  CreatureTask::create(runner);
  attacker_ = &entity().get<AttackerComponent>();
  forms_ = {&entity().get<ChargeComponent>()};
  for (AttackComponent* attack : attacker_->attacks()) {
    if (auto* form = dynamic_cast<ChargeComponent*>(attack);
        form != nullptr && !form->isFollowUp() && form != forms_.front()) {
      forms_.push_back(form);
    }
  }
}

ChargeComponent& ChargeTask::charge() const {
  const auto form = std::ranges::find_if(forms_, &ChargeComponent::suitsBossPhase);
  return form != forms_.end() ? **form : *forms_.front();
}

Rejection ChargeTask::whyNotAt(std::optional<float> distance) const {
  const AttackComponent* running = attacker_->running();
  const bool isCharging = running != nullptr && running->comboName() == charge().comboName();
  return isCharging ? Rejection{} : charge().whyNotReadyAt(distance);
}

const AttackComponent* ChargeTask::attack() const {
  return &charge();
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
  if (charge().isReady()) {
    charge().startCharge(perception().target()->position());
  }
}

}  // namespace anabasis
