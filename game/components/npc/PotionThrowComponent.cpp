#include "components/npc/PotionThrowComponent.hpp"

#include "components/npc/SplashPotionComponent.hpp"

namespace anabasis {

void PotionThrowComponent::beginStrike() {
  throwMissile(std::nullopt)
      .add<SplashPotionComponent>(entity().label(), settings().splash, poison_);
}

}  // namespace anabasis
