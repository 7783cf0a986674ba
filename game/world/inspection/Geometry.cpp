#include "world/inspection/Geometry.hpp"

#include "ai/tasks/AITaskComponent.hpp"
#include "components/combat/AttackComponent.hpp"
#include "components/combat/ProjectileComponent.hpp"
#include "components/health/HealthComponent.hpp"
#include "components/hero/HeroSpear.hpp"
#include "components/navigation/NavigatorComponent.hpp"
#include "world/inspection/Navigation.hpp"

namespace anabasis::inspection {
namespace {

Ray traceRay(const Entity& creature, Vec2 from, Vec2 to, RayStops stops = RayStops::AtSolid) {
  const std::optional<RayHit> hit = creature.scene().physics().castRay(from, to, stops);
  return {from, to, hit ? std::optional{hit->point} : std::nullopt};
}

std::vector<Range> rangesOf(const Entity& creature) {
  const auto& sight = creature.get<PerceptionComponent>();
  std::vector<Range> ranges;
  const auto add = [&](Range::Kind kind, const Name& name, float radius) {
    ranges.push_back({kind, name, radius, sight.targetWithin(radius)});
  };
  if (const auto* attacker = creature.find<AttackerComponent>()) {
    for (const AttackComponent* attack : attacker->attacks()) {
      if (attack->suitsBossPhase()) {
        add(Range::Kind::Attack, attack->spec().name, attack->spec().range);
      }
    }
  }
  add(Range::Kind::View, "view", sight.settings().view);
  add(Range::Kind::GiveUp, "giveUp", sight.settings().giveUp);
  return ranges;
}

void addRoute(const NavigatorComponent::Travel& travel, CreatureGeometry& shapes) {
  if (!travel.hasRoute) {
    shapes.unreachableGoal = travel.goal;
    return;
  }
  // A leap under way is shown whole.
  if (!travel.isLeaping) {
    shapes.route.push_back(shapes.foot);
  }
  for (const Link* leap : travel.leaps) {
    const std::vector<Vec2> path = pathOf(leap->arc);
    shapes.route.insert(shapes.route.end(), path.begin(), path.end());
  }
  shapes.route.push_back(travel.goal);
}

CreatureGeometry geometryOfCreature(const Entity& creature) {
  CreatureGeometry shapes{creature.id(), creature.position(), creature.bounds(),
                          rangesOf(creature)};
  const auto& sight = creature.get<PerceptionComponent>();
  if (sight.targetWithin(sight.settings().giveUp)) {
    const std::optional<Vec2> seen = sight.visiblePoint();
    shapes.sight =
        seen ? Ray{sight.eye(), *seen} : traceRay(creature, sight.eye(), sight.target()->centre());
  }
  const auto& movement = creature.get<PhysicsMovementComponent>();
  const Feelers feelers =
      feelersOf(creature, creature.facing(), movement.speedAt(Pace::Run) * secondsPerTick);
  shapes.wallRay = traceRay(creature, feelers.hip, feelers.knee);
  if (!movement.settings().flies) {
    shapes.ledgeRay = traceRay(creature, feelers.knee, feelers.toe, RayStops::AtPlatformsToo);
  }
  const auto* navigator = creature.find<NavigatorComponent>();
  if (const auto travel = navigator != nullptr ? navigator->currentTravel() : std::nullopt) {
    addRoute(*travel, shapes);
  }
  return shapes;
}

void addBoxes(const Entity& entity, Geometry& shapes) {
  if (livingHealthOf(entity) != nullptr) {
    shapes.hurtBoxes.push_back({entity.id(), entity.bounds()});
  }
  if (entity.find<ProjectileComponent>() != nullptr) {
    shapes.hitBoxes.push_back({entity.id(), entity.bounds()});
  }
  const auto* spear = entity.find<HeroSpear>();
  if (const std::optional<Box> point = spear != nullptr ? spear->hitBox() : std::nullopt) {
    shapes.hitBoxes.push_back({entity.id(), *point});
  }
  const Appearance appearance = entity.appearance();
  for (const Warning& warning : appearance.warnings) {
    shapes.attackAreas.push_back({entity.id(), warning});
  }
}

std::vector<TokenLine> tokenLinesFrom(const Entity& hero) {
  std::vector<TokenLine> lines;
  for (const TokenPool& pool : hero.get<AITokenSource>().pools()) {
    for (const AIToken& token : pool.tokens()) {
      if (token.holder() != nullptr) {
        const Entity& holder = token.holder()->entity();
        lines.push_back({holder.id(), pool.data().tag, token.state() == AIToken::State::Locked,
                         hero.centre(), holder.centre()});
      }
    }
  }
  return lines;
}

}  // namespace

Geometry geometry(const Simulation& simulation, const Box& area) {
  const Entity& hero = *simulation.scene().hero();
  Geometry shapes{.tokenLines = tokenLinesFrom(hero), .fairZone = fairZoneAround(hero.centre())};
  for (const Entity* entity : simulation.scene().entities()) {
    if (!area.overlaps(entity->bounds())) {
      continue;
    }
    addBoxes(*entity, shapes);
    if (entity->find<AITaskComponent>() != nullptr) {
      shapes.creatures.push_back(geometryOfCreature(*entity));
    }
  }
  return shapes;
}

}  // namespace anabasis::inspection
