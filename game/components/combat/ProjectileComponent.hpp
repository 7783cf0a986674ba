#pragma once

#include <optional>

#include "components/combat/Flight.hpp"
#include "components/health/Hit.hpp"
#include "entities/Component.hpp"

namespace anabasis {

/// The kind of every entity that launch() spawns.
inline constexpr Name projectileKind = "projectile";

namespace events {
/// A projectile broke at this point.
inline constexpr Event<Vec2> impact{"impact"};
}  // namespace events

/// Flies, and breaks on the first thing it meets. Its whole path is tested, so no speed lets it
/// skip a target.
class ProjectileComponent final : public Component {
 public:
  explicit ProjectileComponent(const Flight& flight) : Component{Phase::Hits}, flight_(flight) {}

  /// Vanishes harmlessly, if the creature with this spawn id sent it.
  void fizzleIfSentBy(const Name& sender);

  void update(Phase phase) override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override { hash.add(flight_.velocity, age_); }

 private:
  bool strikesSomeone(Vec2 from, Vec2 to);
  bool strikes(const Entity& target);
  void splashAt(Vec2 point);
  void breakAt(Vec2 point);

  Flight flight_;
  Ticks age_ = 0;
};

/// Spawns a projectile with its centre at `from`. It enters the scene when the tick ends.
Entity& launch(Scene& scene, const Name& sprite, Vec2 from, Vec2 size, const Flight& flight);

/// The velocity that carries a lob from one point to another in `duration`.
Vec2 lobVelocity(Vec2 from, Vec2 to, float gravity, Ticks duration);

}  // namespace anabasis
