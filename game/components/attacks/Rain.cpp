#include "components/attacks/Rain.hpp"

#include "components/attacks/Aiming.hpp"
#include "components/combat/ProjectileComponent.hpp"
#include "components/combat/SpinningRenderComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

namespace {

std::optional<Vec2> landingOf(const RainSettings::Drop& drop, const Entity& attacker, Vec2 centre) {
  const Vec2 from = centre + Vec2{0.0F, 0.5F};
  const Vec2 spot = from + Vec2{drop.offset * sign(attacker.facing()), 0.0F};
  return attacker.scene().physics().lineIsClear(from, spot)
             ? std::optional{groundUnder(attacker.scene(), spot)}
             : std::nullopt;
}

}  // namespace

void releaseRain(const Entity& attacker, const RainSettings& rain, Vec2 centre, const Hit& hit) {
  constexpr float skyHeight = 11.0F;
  constexpr float spin = 3.0F;
  for (const RainSettings::Drop& drop : rain.drops) {
    const std::optional<Vec2> landing = landingOf(drop, attacker, centre);
    if (!landing) {
      continue;
    }
    const Vec2 sky = *landing + Vec2{0.0F, skyHeight};
    const std::optional<RayHit> roof =
        attacker.scene().physics().castRay(*landing + Vec2{0.0F, 0.1F}, sky);
    const float height =
        std::max((roof ? roof->point.y : sky.y) - landing->y - rain.diameter / 2, 0.1F);
    const float seconds = toSeconds(rain.fallTime + drop.delay);
    launch(attacker.scene(), rain.sprite, *landing + Vec2{0.0F, height},
           {rain.diameter, rain.diameter},
           {.gravity = 2 * height / (seconds * seconds),
            .lifetime = rain.fallTime + drop.delay + ticksPerSecond,
            .hit = hit,
            .splash = rain.splash,
            .landing = landing})
        .add<SpinningRenderComponent>(spin);
  }
}

void warnOfRain(const Entity& attacker, const RainSettings& rain, Vec2 centre, Warning base,
                Appearance& appearance) {
  for (const RainSettings::Drop& drop : rain.drops) {
    if (const std::optional<Vec2> landing = landingOf(drop, attacker, centre)) {
      base.shape = Warning::Shape::Mark;
      base.from = base.to = *landing;
      base.width = 2 * rain.splash;
      appearance.warnings.push_back(base);
    }
  }
}

}  // namespace anabasis
