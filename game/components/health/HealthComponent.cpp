#include "components/health/HealthComponent.hpp"

#include "entities/LifeEvents.hpp"
#include "entities/Scene.hpp"

namespace anabasis {
namespace {

constexpr Ticks flinch = toTicks(0.25F);

/// What picks the sounds and splinters of its hits and its death.
const Name& figureOrSpriteOf(const Entity& entity) {
  const Identity& identity = entity.identity();
  return identity.figure.empty() ? identity.sprite : identity.figure;
}

}  // namespace

HitResult HealthComponent::receive(const Hit& hit) {
  if (!isAlive()) {
    return HitResult::Missed;
  }
  for (Defence* defence : defences_) {
    if (const HitResult result = defence->intercept(hit); result != HitResult::Landed) {
      return result;
    }
  }
  if (!time().reached(safeUntil_)) {
    return HitResult::Missed;
  }
  if (!invulnerable_) {
    grantSafety();
    struckAt_ = time().now();
    scene().cues().push_back({&entity() == scene().hero() ? "hurt" : "hit",
                              figureOrSpriteOf(entity()), entity().centre(), hit.direction,
                              entity().id()});
    drain(hit.damage, hit.source, hit.cause);
    entity().events().trigger(events::struck, hit);
  }
  return HitResult::Landed;
}

void HealthComponent::drain(int amount, const Name& source, const Name& cause) {
  if (!isAlive() || invulnerable_ || amount <= 0) {
    return;
  }
  health_ = std::max(health_ - amount, 0);
  if (!isAlive() && settings_.immortal) {
    health_ = settings_.max;
  }
  scene().record(journal::Damaged{entity().label(), source, cause, amount, health_});
  entity().events().trigger(events::hurt);
}

void HealthComponent::heal(int amount) {
  if (isAlive()) {
    health_ = std::min(health_ + amount, settings_.max);
  }
}

void HealthComponent::extend(int amount) {
  settings_.max += amount;
  heal(amount);
}

void HealthComponent::revive() {
  health_ = settings_.max;
  deathAnnounced_ = false;
  struckAt_ = longAgo;
}

void HealthComponent::update(Phase /*phase*/) {
  if (isAlive()) {
    return;
  }
  const Name& look = figureOrSpriteOf(entity());
  if (!deathAnnounced_) {
    deathAnnounced_ = true;
    diedAt_ = time().now();
    entity().events().trigger(events::died);
    scene().record(journal::Died{entity().label()});
    entity().cue("death", look);
  }
  if (time().since(diedAt_) == settings_.corpse && !settings_.remains) {
    entity().cue("shatter", look);
    if (&entity() != scene().hero()) {
      entity().remove();
    }
  }
}

void HealthComponent::describe(Appearance& appearance) const {
  appearance.health = health_;
  appearance.maxHealth = settings_.max;
  appearance.safe = isAlive() && !time().reached(safeUntil_);
  if (!isAlive()) {
    appearance.offer(PoseRank::Death, "death", fractionOf(time().since(diedAt_), settings_.corpse));
  } else if (time().since(struckAt_) < flinch) {
    appearance.offer(PoseRank::Hurt, "hurt", fractionOf(time().since(struckAt_), flinch));
  }
}

HealthComponent* livingHealthOf(const Entity& entity) {
  auto* health = entity.find<HealthComponent>();
  return health != nullptr && health->isAlive() ? health : nullptr;
}

Entity* livingHero(const Scene& scene) {
  Entity* hero = scene.hero();
  return hero != nullptr && livingHealthOf(*hero) != nullptr ? hero : nullptr;
}

}  // namespace anabasis
