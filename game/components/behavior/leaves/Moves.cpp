#include "components/behavior/leaves/Moves.hpp"

#include <cmath>

#include "components/behavior/ActingComponent.hpp"
#include "components/behavior/MemoryComponent.hpp"
#include "components/behavior/SummonerComponent.hpp"
#include "components/movement/PhysicsComponent.hpp"
#include "components/perception/PerceptionComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis::leaves {
namespace {

/// Why a creature can make no move at all.
Rejection whyCannotMove(const Entity& entity) {
  const auto& movement = entity.get<PhysicsMovementComponent>();
  if (entity.get<PerceptionComponent>().target() == nullptr) {
    return {Rejection::Cause::NoTarget};
  }
  if (movement.isRooted()) {
    return {Rejection::Cause::Busy};
  }
  const bool isSettled = movement.settings().flies || entity.get<PhysicsComponent>().isGrounded();
  return Rejection::unless(isSettled && !movement.isInFlight(), Rejection::Cause::InFlight);
}

Vec2 heroFootFor(const Entity& entity) {
  return entity.get<PerceptionComponent>().target()->position();
}

Facing sideOfHero(const Entity& entity) {
  return facingOf(entity.position().x - heroFootFor(entity).x, opposite(entity.facing()));
}

}  // namespace

Vec2 KeepRange::placeOn(Facing side, const Entity& entity) const {
  const MovementSettings& movement = movementOf(entity).settings();
  const Vec2 hero = heroFootFor(entity);
  const float x = hero.x + sign(side) * (band_.from + band_.to) / 2;
  if (!movement.flies) {
    return {x, entity.position().y};
  }
  // Its height is from his floor, so that a jump does not lift it.
  constexpr float deepest = 6.0F;
  const std::optional<RayHit> floor =
      entity.scene().physics().floorBelow(hero + Vec2{0.0F, 0.1F}, deepest);
  return {x, (floor ? floor->point.y : hero.y) + band_.altitude.value_or(movement.altitude)};
}

std::optional<Facing> KeepRange::sideToTake(const Entity& entity) const {
  const Facing own = sideOfHero(entity);
  if (!movementOf(entity).settings().flies) {
    // One step is not worth taking.
    constexpr float leastRoom = 1.0F;
    const Facing way = facingOf(placeOn(own, entity).x - entity.position().x, own);
    const bool hasRoom =
        movementOf(entity).obstacleTowards(way, leastRoom * ticksPerSecond) == Obstacle::None;
    return hasRoom && wayIsOpen(entity, way, Pace::Run) ? std::optional{own} : std::nullopt;
  }
  const PhysicsWorld& physics = entity.scene().physics();
  for (const Facing side : {own, opposite(own)}) {
    const Box body = Box::standingAt(placeOn(side, entity), entity.size());
    if (!physics.map().touches(body, Tile::Solid) &&
        physics.lineIsClear(entity.centre(),
                            body.centre() + Vec2{sign(side) * entity.size().x / 2, 0.0F})) {
      return side;
    }
  }
  return std::nullopt;
}

Rejection KeepRange::whyCannotStart(const Entity& entity) const {
  if (const Rejection stuck = whyCannotMove(entity)) {
    return stuck;
  }
  const float across = std::abs(entity.position().x - heroFootFor(entity).x);
  const bool isAtHeight = std::abs(placeOn(Facing::Right, entity).y - entity.position().y) < 1.0F;
  if (across >= band_.from && across <= band_.to && isAtHeight) {
    return {Rejection::Cause::AlreadyThere};
  }
  return Rejection::unless(sideToTake(entity).has_value(), Rejection::Cause::WayBlocked);
}

NodeStatus KeepRange::update(Entity& entity, Memory& memory) const {
  // A hero who follows can keep it from ever arriving.
  constexpr Ticks longest = toTicks(2.0F);
  if (entity.get<PerceptionComponent>().target() == nullptr) {
    return NodeStatus::Failure;
  }
  // The memory counts ticks, with the sign of the side that it makes for.
  const Facing side = memory == 0 ? sideToTake(entity).value_or(Facing::Right)
                                  : facingOf(static_cast<float>(memory), Facing::Right);
  memory += static_cast<Memory>(side);
  PhysicsMovementComponent& movement = steer(entity);
  const Vec2 place = placeOn(side, entity);
  if (movement.distanceTo(place) < std::max((band_.to - band_.from) / 4, 0.3F) ||
      std::abs(memory) > longest ||
      !wayIsOpen(entity, facingOf(place.x - entity.position().x, side), Pace::Run)) {
    return NodeStatus::Success;
  }
  if (band_.facesHero) {
    movement.shuffleTo(place, heroFootFor(entity), Pace::Hurry);
  } else {
    movement.setTarget(place, Pace::Hurry);
  }
  show(entity);
  return NodeStatus::Running;
}

std::optional<Hop> LeapTo::planTo(const Entity& entity, Vec2 landing) const {
  // In tiles: a shorter leap would look like a stumble.
  constexpr float shortest = 1.5F;
  if (distance(landing, entity.position()) < shortest ||
      !movementOf(entity).tetherReaches(landing.x)) {
    return std::nullopt;
  }
  return aim_.blinks ? std::optional{Hop{entity.position(), landing}}
                     : planHop(entity, landing, aim_.height);
}

std::optional<Hop> LeapTo::planOnto(const Entity& entity, Vec2 hero) const {
  // In tiles: those farther off belong to another room.
  constexpr float farthest = 30.0F;
  std::optional<Hop> best;
  float leastMiss = farthest;
  for (const Entity* object : entity.scene().entities()) {
    const float miss = std::abs(distance(object->position(), hero) - aim_.distance);
    if (object->identity().kind == aim_.onto && miss < leastMiss &&
        distance(object->position(), entity.position()) < farthest) {
      if (const std::optional<Hop> hop = planTo(entity, object->position())) {
        best = hop;
        leastMiss = miss;
      }
    }
  }
  return best;
}

std::optional<Hop> LeapTo::plan(const Entity& entity) const {
  // In tiles: it lands on the hero's floor, or on one this far below.
  constexpr float deepest = 6.0F;
  const Entity& hero = *entity.get<PerceptionComponent>().target();
  if (!aim_.onto.empty()) {
    return planOnto(entity, hero.position());
  }
  const Facing own = sideOfHero(entity);
  // If there is no room at that distance, it settles for a little less.
  for (const float share : {1.0F, 0.85F}) {
    for (const Facing side : {own, opposite(own)}) {
      const Vec2 spot = hero.position() + Vec2{sign(side) * aim_.distance * share, 1.2F};
      const bool isAllowed =
          aim_.side == Side::Either || (aim_.side == Side::Near) == (side == own);
      // A blink has no arc to test, and must not take it past a gate.
      const Vec2 edge = spot + Vec2{sign(side) * entity.size().x / 2, 0.0F};
      if (!isAllowed ||
          (aim_.blinks && !entity.scene().physics().lineIsClear(hero.centre(), edge))) {
        continue;
      }
      const std::optional<Vec2> landing = standingPlaceUnder(entity, spot, deepest);
      if (const std::optional<Hop> hop = landing ? planTo(entity, *landing) : std::nullopt) {
        return hop;
      }
    }
  }
  return std::nullopt;
}

Rejection LeapTo::whyCannotStart(const Entity& entity) const {
  const Rejection stuck = whyCannotMove(entity);
  return stuck ? stuck
               : Rejection::unless(plan(entity).has_value(), Rejection::Cause::NowhereToLand);
}

NodeStatus LeapTo::update(Entity& entity, Memory& elapsed) const {
  PhysicsMovementComponent& movement = steer(entity);
  if (elapsed > aim_.crouch) {
    if (movement.isInFlight()) {
      return NodeStatus::Running;
    }
    if (const Entity* hero = entity.get<PerceptionComponent>().target()) {
      entity.faceTowards(hero->position());
    }
    const Ticks sinceLanding = elapsed++ - aim_.crouch;
    entity.get<ActingComponent>().show({},
                                       {aim_.landingPose, fractionOf(sinceLanding, aim_.landing)});
    return sinceLanding < aim_.landing ? NodeStatus::Running : NodeStatus::Success;
  }
  if (whyCannotMove(entity)) {
    return NodeStatus::Failure;
  }
  movement.stop();
  if (elapsed++ < aim_.crouch) {
    show(entity, fractionOf(elapsed, aim_.crouch));
    return NodeStatus::Running;
  }
  const std::optional<Hop> hop = plan(entity);
  if (!hop) {
    return NodeStatus::Failure;
  }
  if (aim_.blinks) {
    entity.cue("vanish", entity.identity().figure);
    entity.get<PhysicsComponent>().teleport(hop->to);
    entity.cue("reappear", entity.identity().figure);
  } else {
    entity.cue("jump", entity.identity().figure);
    movement.beginHop(*hop);
  }
  return NodeStatus::Running;
}

Rejection Summon::whyCannotStart(const Entity& entity) const {
  const auto& summoner = entity.get<SummonerComponent>();
  if (const Rejection stuck = whyCannotMove(entity)) {
    return stuck;
  }
  if (summoner.livingAllies() >= call_.most) {
    return {Rejection::Cause::EnoughAllies};
  }
  return Rejection::unless(summoner.hasInReserve(call_.kind), Rejection::Cause::NobodyInReserve);
}

NodeStatus Summon::update(Entity& entity, Memory& elapsed) const {
  const NodeStatus status = Gesture::update(entity, elapsed);
  auto& summoner = entity.get<SummonerComponent>();
  if (status == NodeStatus::Success) {
    for (int left = std::min(call_.count, call_.most - summoner.livingAllies()); left > 0; --left) {
      summoner.summon(call_.kind);
    }
  }
  return status;
}

NodeStatus Set::update(Entity& entity, Memory& /*memory*/) const {
  for (const Write& write : writes_) {
    entity.get<MemoryComponent>().apply(write.memory, write.effect);
  }
  return NodeStatus::Success;
}

}  // namespace anabasis::leaves
