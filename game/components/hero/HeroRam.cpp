#include "components/hero/HeroRam.hpp"

#include "components/combat/BossComponent.hpp"
#include "components/combat/ShieldComponent.hpp"
#include "components/hero/HeroDash.hpp"
#include "components/hero/InventoryComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void HeroRam::update(Phase /*phase*/) {
  if (!isRamming(entity())) {
    return;
  }
  scene().forEach<ShieldComponent>([this](ShieldComponent& shield) {
    const auto* boss = shield.entity().find<BossComponent>();
    if (shield.entity().bounds().overlaps(entity().bounds()) && shield.isRaised() &&
        (boss == nullptr || !boss->isHeld())) {
      shield.shatter(entity().label());
    }
  });
}

bool isRamming(const Entity& entity) {
  return isDashing(entity) && entity.get<InventoryComponent>().abilities().rams;
}

}  // namespace anabasis
