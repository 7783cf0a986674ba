#include "components/combat/ProjectileComponent.hpp"

#include "components/health/HealthComponent.hpp"
#include "components/health/Reach.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void ProjectileComponent::update(Phase /*phase*/) {
  const PhysicsWorld& physics = scene().physics();
  const Vec2 fall{0.0F, -flight_.gravity * secondsPerTick};
  const Vec2 from = entity().centre();
  Vec2 to = from + (flight_.velocity + fall * 0.5F) * secondsPerTick;
  flight_.velocity += fall;

  const bool comingIn = flight_.landing && to.y < from.y && to.y < flight_.landing->y + 0.1F;
  const std::optional<RayHit> terrain =
      physics.castRay(from, to, comingIn ? RayStops::AtPlatformsToo : RayStops::AtSolid);
  if (terrain) {
    to = terrain->point - normalized(to - from) * 0.02F;
  }
  entity().moveTo(entity().position() + (to - from));

  if (strikesSomeone(from, to)) {
    return;
  }
  if (terrain) {
    splashAt(to);
    breakAt(to);
  } else if (++age_ >= flight_.lifetime ||
             (flight_.hugsGround && !physics.floorBelow(to, entity().size().y))) {
    entity().remove();
  }
}

void ProjectileComponent::fizzleIfSentBy(const Name& sender) {
  if (flight_.hit && flight_.hit->source == sender && !entity().isLeaving()) {
    entity().cueAt(entity().centre(), "fizzle");
    entity().remove();
  }
}

bool ProjectileComponent::strikesSomeone(Vec2 from, Vec2 to) {
  const Vec2 half = entity().size() * 0.5F;
  const Entity* nearest = nullptr;
  float nearestEntry = 2.0F;
  const auto consider = [&](const Entity& other) {
    const Box body = other.bounds();
    const std::optional<float> entry = Box{body.min - half, body.max + half}.entryOf(from, to);
    if (entry && *entry < nearestEntry && livingHealthOf(other) != nullptr &&
        hasClearLine(lerp(from, to, *entry), other)) {
      nearest = &other;
      nearestEntry = *entry;
    }
  };
  const Entity* hero = scene().hero();
  if (flight_.side == Team::Hero) {
    for (const Entity* other : scene().entities()) {
      if (other != hero) {
        consider(*other);
      }
    }
  } else if (hero != nullptr) {
    consider(*hero);
  }
  if (nearest == nullptr || !strikes(*nearest)) {
    return false;
  }
  breakAt(lerp(from, to, nearestEntry));
  return true;
}

bool ProjectileComponent::strikes(const Entity& target) {
  if (!flight_.hit) {
    return !target.get<HealthComponent>().isEvading();
  }
  Hit hit = *flight_.hit;
  hit.reflectsAs = flight_.hugsGround || flight_.landing ? Name{} : entity().identity().sprite;
  return target.get<HealthComponent>().receive(hit) != HitResult::Missed;
}

void ProjectileComponent::splashAt(Vec2 point) {
  const Entity* hero = livingHero(scene());
  if (!flight_.hit || flight_.splash <= 0.0F || hero == nullptr) {
    return;
  }
  const Vec2 nearest = hero->bounds().nearestTo(point);
  if (burstReaches(point, flight_.splash, *hero)) {
    flight_.hit->direction = facingOf(nearest.x - point.x, flight_.hit->direction);
    strikes(*hero);
  }
}

void ProjectileComponent::breakAt(Vec2 point) {
  entity().cueAt(point, "impact", entity().identity().sprite);
  entity().events().trigger(events::impact, point);
  entity().remove();
}

void ProjectileComponent::describe(Appearance& appearance) const {
  appearance.velocity = flight_.velocity;
  appearance.missile = {.team = flight_.side,
                        .blockable = !flight_.hit || flight_.hit->blockable,
                        .gravity = flight_.gravity,
                        .ticksLeft = flight_.lifetime - age_,
                        .sender = flight_.hit ? flight_.hit->source : Name{}};
  appearance.offer(PoseRank::Action, "flying", fractionOf(age_, flight_.lifetime));
  if (flight_.landing) {
    appearance.warnings.push_back({.shape = Warning::Shape::Mark,
                                   .from = entity().centre(),
                                   .to = *flight_.landing,
                                   .width = 2 * flight_.splash,
                                   .progress = 1.0F,
                                   .aimLocked = true,
                                   .blockable = appearance.missile->blockable});
  }
}

Entity& launch(Scene& scene, const Name& sprite, Vec2 from, Vec2 size, const Flight& flight) {
  Entity& projectile = scene.spawn({.label = sprite, .kind = projectileKind, .sprite = sprite},
                                   from - Vec2{0.0F, size.y / 2}, size);
  projectile.face(facingOf(flight.velocity.x, Facing::Right));
  projectile.add<ProjectileComponent>(flight);
  return projectile;
}

Vec2 lobVelocity(Vec2 from, Vec2 to, float gravity, Ticks duration) {
  const float seconds = toSeconds(std::max(duration, 1));
  return (to - from) * (1.0F / seconds) + Vec2{0.0F, gravity * seconds / 2};
}

}  // namespace anabasis
