#include "components/hero/HeroRiposte.hpp"

#include <utility>

#include "components/combat/ProjectileComponent.hpp"
#include "components/health/HealthComponent.hpp"
#include "components/hero/InventoryComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void HeroRiposte::update(Phase /*phase*/) {
  // In tiles.
  constexpr float thornReach = 3.5F;
  const std::optional<Hit> hit = std::exchange(parried_, std::nullopt);
  if (!hit) {
    return;
  }
  const auto& inventory = entity().get<InventoryComponent>();
  const Entity* attacker = scene().findByLabel(hit->source);
  HealthComponent* health = attacker != nullptr ? livingHealthOf(*attacker) : nullptr;
  const int thorns = inventory.bonus(&ItemSpec::parryDamage);
  if (!hit->reflectsAs.empty()) {
    if (inventory.abilities().reflects) {
      reflect(*hit, attacker);
    }
  } else if (thorns > 0 && health != nullptr &&
             distance(attacker->bounds().nearestTo(entity().centre()), entity().centre()) <
                 thornReach) {
    entity().cueAt(attacker->centre(), "riposte");
    health->receive({entity().label(), "thorns", thorns, opposite(hit->direction), 0.0F, false});
  }
}

void HeroRiposte::reflect(const Hit& hit, const Entity* attacker) const {
  constexpr float speed = 26.0F;
  constexpr int damage = 20;
  const Facing back = opposite(hit.direction);
  const Vec2 from = entity().centre();
  const Vec2 way =
      attacker != nullptr ? normalized(attacker->centre() - from) : Vec2{sign(back), 0.0F};
  entity().cueAt(from + Vec2{sign(back) * 0.5F, 0.0F}, "reflect");
  launch(scene(), hit.reflectsAs, from, {0.5F, 0.5F},
         {.side = Team::Hero,
          .velocity = way * speed,
          .lifetime = ticksPerSecond,
          .hit = Hit{entity().label(), "reflection", damage, back, 6.0F, false}});
}

}  // namespace anabasis
