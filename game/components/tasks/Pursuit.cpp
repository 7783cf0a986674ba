#include "components/tasks/Pursuit.hpp"

#include <cmath>

#include "components/combat/AttackComponent.hpp"
#include "components/movement/PhysicsComponent.hpp"
#include "components/navigation/NavigatorComponent.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

namespace {

// In tiles.
constexpr Vec2 crowdReach{9.0F, 4.0F};
/// A post is this far inside its attack's range, so that swaying does not take it out.
constexpr float insideRange = 0.25F;
/// A flyer that shoots keeps this share of its range.
constexpr float shootersShare = 0.6F;

/// From -1 to 1 and back, out of step with its neighbours in the line.
float swayOf(const Encirclement::Post& post, Ticks now) {
  constexpr Ticks period = toTicks(1.6F);
  const Ticks shift = post.rank * period / 5 + (post.side == Facing::Left ? period / 2 : 0);
  return std::abs(fractionOf((now + shift) % period, period) * 4 - 2) - 1;
}

/// Reports to the Encirclement. False for one who takes no part in it.
bool reportPost(const Entity& creature, const Entity& hero, PhysicsMovementComponent& movement) {
  const Vec2 offset = creature.position() - hero.position();
  const bool flies = movement.settings().flies;
  const float highest = flies ? 2 * crowdReach.y : crowdReach.y;
  if (std::abs(offset.x) > crowdReach.x || std::abs(offset.y) > highest ||
      movement.settings().runSpeed == 0.0F) {
    return false;
  }
  const auto* attacker = creature.find<AttackerComponent>();
  const AttackComponent* attack = attacker != nullptr ? attacker->crowdAttack() : nullptr;
  const bool isOnAnotherFloor =
      !flies && std::abs(offset.y) > 0.5F && hero.get<PhysicsComponent>().isGrounded();
  if (attack == nullptr || isOnAnotherFloor) {
    return false;
  }
  Encirclement::Post& post = movement.post();
  const float range = attack->spec().range;
  post.offset = offset.x;
  post.width = creature.size().x;
  post.reach = flies ? range * shootersShare : range - insideRange;
  post.flies = flies;
  post.isReady = !attack->isCoolingDown();
  const Facing towards = facingOf(-offset.x, creature.facing());
  const float beyond = std::abs(offset.x) + 1.0F;
  post.canCross = post.onItsSide > 1 && attacker->isFree() && movement.settings().turnTime == 0 &&
                  (flies ? wallAhead(creature, towards, beyond)
                         : obstacleAhead(creature, towards, beyond)) == Obstacle::None;
  movement.enterPost();
  return movement.hasPost();
}

}  // namespace

bool keepPost(const Entity& creature) {
  const Entity& hero = *creature.get<PerceptionComponent>().target();
  auto& movement = creature.get<PhysicsMovementComponent>();
  const Encirclement::Post& post = movement.post();
  if (!reportPost(creature, hero, movement) || post.inAll == 1) {
    return false;
  }
  const auto rank = static_cast<float>(post.rank);
  const float sway = swayOf(post, creature.scene().time().now()) * (post.rank < 2 ? 0.15F : 0.35F);
  const float lift = post.flies ? movement.settings().altitude + 0.6F * std::min(rank, 2.0F) : 0.0F;
  const bool crosses = post.crossingLeft > 0;
  const float away = crosses ? std::max(post.distance, 1.6F) : post.distance + sway;
  const Vec2 place = hero.position() + Vec2{sign(post.side) * away, lift};
  // It runs up, but only backs away at a walk, so that the hero can catch it.
  if (crosses || std::abs(post.offset) > away + 0.5F) {
    movement.chase(place, Pace::Hurry);
  } else {
    movement.shuffleTo(place, hero.position());
  }
  return true;
}

bool isCrossing(const Entity& creature) {
  const auto& movement = creature.get<PhysicsMovementComponent>();
  return movement.hasPost() && movement.post().crossingLeft > 0 && !movement.isBlocked();
}

void pursueTarget(const Entity& creature) {
  auto& movement = creature.get<PhysicsMovementComponent>();
  auto* navigator = creature.find<NavigatorComponent>();
  const Vec2 hero = creature.get<PerceptionComponent>().target()->position();
  const bool seeksRoute =
      navigator != nullptr &&
      (std::abs(hero.y - creature.position().y) > 0.5F ||
       obstacleAhead(creature, facingOf(hero.x - creature.position().x, creature.facing()), 0.5F) !=
           Obstacle::None);
  if ((seeksRoute &&
       navigator->travelTo(hero, Pace::Run) == NavigatorComponent::Progress::Moving) ||
      keepPost(creature)) {
    return;
  }
  movement.chase(hero + Vec2{0.0F, movement.settings().flies ? movement.settings().altitude : 0.0F},
                 Pace::Run);
}

bool takeHeight(const Entity& creature, const AttackComponent& attack) {
  constexpr Ticks lookInterval = toTicks(0.5F);
  constexpr float highestLedge = 3.2F;
  auto& movement = creature.get<PhysicsMovementComponent>();
  const Entity& hero = *creature.get<PerceptionComponent>().target();
  const Vec2 foot = creature.position();
  if (!movement.settings().takesHeight || !hero.get<PhysicsComponent>().isGrounded()) {
    return false;
  }
  if (movement.settings().flies) {
    const float height = hero.position().y + movement.settings().altitude;
    movement.shuffleTo({foot.x, std::max(foot.y, height)}, hero.position());
    return true;
  }
  if (foot.y > hero.position().y + 0.5F || !attack.isCoolingDown() || movement.isRooted() ||
      !creature.get<PhysicsComponent>().isGrounded() ||
      creature.scene().time().now() % lookInterval != 0) {
    return false;
  }
  for (const float back : {1.5F, 0.0F, 3.0F, -1.5F, -3.0F}) {
    const std::optional<Vec2> ledge =
        standingPlaceUnder(creature, creature.ahead({-back, highestLedge}), 1.7F);
    const std::optional<Hop> hop =
        ledge && movement.tetherReaches(ledge->x) &&
                distance(*ledge, hero.position()) < attack.spec().range &&
                attack.canReach(hero, *ledge)
            ? planHop(creature, *ledge, 0.5F)
            : std::nullopt;
    if (hop) {
      creature.cue("jump", creature.identity().figure);
      movement.beginHop(*hop);
      return true;
    }
  }
  return false;
}

}  // namespace anabasis
