#pragma once

#include <algorithm>
#include <vector>

#include "components/health/Hit.hpp"
#include "entities/Component.hpp"

namespace anabasis {

struct HealthSettings {
  int max = 1;
  /// How long after a hit no other can land.
  Ticks safety = 0;
  /// How long the dead stand before they shatter.
  Ticks corpse = toTicks(0.25F);
  /// It is hurt as usual, but refills instead of dying.
  bool immortal = false;
  /// Its body stays where it fell, and does not shatter.
  bool remains = false;
};

/// What can be hurt. The dead leave the scene, except the hero, who is brought back.
class HealthComponent final : public Component {
 public:
  explicit HealthComponent(const HealthSettings& settings)
      : Component{Phase::Death}, settings_(settings), health_(settings.max) {}

  HitResult receive(const Hit& hit);
  /// Harm that is not a hit: nothing turns it aside, and it neither respects nor grants safety.
  void drain(int amount, const Name& source, const Name& cause);
  void heal(int amount);
  /// Raises the limit, and the health with it.
  void extend(int amount);
  void grantSafety() { safeUntil_ = time().now() + settings_.safety; }
  /// Full health again, dead or alive.
  void revive();

  /// They are asked in the order they were added, and must be removed if they do not live as long
  /// as this.
  void addDefence(Defence& defence) { defences_.push_back(&defence); }
  void removeDefence(const Defence& defence) { std::erase(defences_, &defence); }
  /// Hits still stop at it, but do nothing at all.
  void setInvulnerable(bool invulnerable) { invulnerable_ = invulnerable; }

  int current() const { return health_; }
  int max() const { return settings_.max; }
  Ticks sinceStruck() const { return time().since(struckAt_); }
  bool isAlive() const { return health_ > 0; }
  /// It is dead, and its death has been played out.
  bool isFinished() const { return deathAnnounced_ && time().since(diedAt_) >= settings_.corpse; }
  /// Whether one of its defences lets everything pass through it just now.
  bool isEvading() const { return std::ranges::any_of(defences_, &Defence::evades); }

  void update(Phase phase) override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override { hash.add(health_, safeUntil_); }

 private:
  HealthSettings settings_;
  int health_;
  std::vector<Defence*> defences_;
  bool invulnerable_ = false;
  bool deathAnnounced_ = false;
  Ticks safeUntil_ = longAgo;
  Ticks struckAt_ = longAgo;
  Ticks diedAt_ = longAgo;
};

/// The entity's health, if it has any left.
HealthComponent* livingHealthOf(const Entity& entity);
Entity* livingHero(const Scene& scene);

}  // namespace anabasis
