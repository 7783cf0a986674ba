#include "components/attacks/SplashPotionComponent.hpp"

#include "components/attacks/SplashEffectComponent.hpp"
#include "components/combat/ProjectileComponent.hpp"
#include "components/health/HealthComponent.hpp"
#include "components/health/Reach.hpp"
#include "components/hero/HeroDash.hpp"
#include "components/hero/HeroShield.hpp"
#include "components/hero/PoisonEffectComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void SplashPotionComponent::create() {
  entity().events().on(events::impact, [this](Vec2 point) { smash(point); });
}

void SplashPotionComponent::smash(Vec2 point) {
  scene()
      .spawn({.label = "splash", .kind = "effect", .sprite = "splash"}, point,
             {2 * radius_, radius_})
      .add<SplashEffectComponent>();

  const Entity* hero = livingHero(scene());
  if (hero == nullptr || isDashing(*hero) || !burstReaches(point, radius_, *hero)) {
    return;
  }
  if (hero->get<HeroShield>().covers()) {
    hero->cueAt(hero->centre(), "block");
  } else {
    hero->get<PoisonEffectComponent>().apply(poison_, thrower_);
  }
}

}  // namespace anabasis
