#include "world/trace/LullWatch.hpp"

#include <algorithm>
#include <utility>

#include "components/fixtures/FixtureSettings.hpp"
#include "components/health/HealthComponent.hpp"
#include "components/health/Reach.hpp"
#include "components/movement/PhysicsComponent.hpp"
#include "content/definition/Definition.hpp"

namespace anabasis {
namespace {

/// In tiles, from the hero's middle. A creature must also be in plain sight.
constexpr Vec2 creatureIsNear{10.0F, 6.0F};
constexpr Vec2 fixtureIsNear{5.0F, 4.0F};

template <class... Types>
bool isAnyOf(const Entity& entity) {
  return (... || (entity.find<Types>() != nullptr));
}

/// A thrown switch, a broken wall, a hazard that is out, or a loose body that has fallen.
bool isSpent(const Entity& entity) {
  const FixtureFacts facts = entity.appearance().fixture;
  const auto* loose = entity.find<LooseComponent>();
  return (facts.thrown.value_or(false) && !facts.timeLeft) || facts.gate == GateState::Open ||
         (entity.find<HazardComponent>() != nullptr && !facts.hazardTick) ||
         (entity.find<CurrentComponent>() != nullptr && !facts.currentTick) ||
         (loose != nullptr && loose->hasComeToRest());
}

bool offersSomething(const Entity& entity, const Entity& hero, const Level& level) {
  if (&entity == &hero || !Box::around(hero.centre(), creatureIsNear).overlaps(entity.bounds())) {
    return false;
  }
  if (entity.find<PhysicsComponent>() != nullptr) {
    const auto* health = entity.find<HealthComponent>();
    return (health == nullptr || health->isAlive()) && hasClearLine(hero.centre(), entity);
  }
  if (!Box::around(hero.centre(), fixtureIsNear).overlaps(entity.bounds())) {
    return false;
  }
  if (entity.find<MarkerComponent>() != nullptr) {
    const auto spawn = std::ranges::find(level.spawns, entity.label(), &Spawn::label);
    return spawn != level.spawns.end() && spawn->definition->isSecret;
  }
  return !isSpent(entity) &&
         isAnyOf<HazardComponent, SwitchComponent, CrackedWallComponent, CurrentComponent,
                 FloodComponent, BeamTrapComponent, StormComponent, LooseComponent>(entity);
}

}  // namespace

std::optional<Lull> LullWatch::observe(const Simulation& simulation) {
  const Scene& scene = simulation.scene();
  const Entity& hero = *scene.hero();
  const bool isDull =
      simulation.outcome() == Outcome::Running &&
      !scene.physics().map().touchesHazard(Box::around(hero.centre(), fixtureIsNear)) &&
      std::ranges::none_of(scene.entities(), [&](const Entity* entity) {
        return offersSomething(*entity, hero, simulation.level());
      });
  if (isDull) {
    lull_.from = lull_.length++ == 0 ? hero.position() : lull_.from;
    return std::nullopt;
  }
  return lull_.length > 0 ? std::optional{std::exchange(lull_, {})} : std::nullopt;
}

}  // namespace anabasis
