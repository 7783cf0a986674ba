#include "components/attacks/PotionThrowComponent.hpp"

#include "components/attacks/SplashPotionComponent.hpp"

namespace anabasis {

void PotionThrowComponent::beginStrike() {
  throwMissile(std::nullopt)
      .add<SplashPotionComponent>(entity().label(), settings().splash, poison_);
}

}  // namespace anabasis
