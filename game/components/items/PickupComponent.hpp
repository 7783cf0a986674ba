#pragma once

#include "entities/Component.hpp"

namespace anabasis {

struct PickupSettings {
  int gold = 0;
  /// A pickup that heals is left lying until the hero is hurt.
  int heals = 0;
  /// An item is left lying while he has no room for it.
  Name item;
};

/// Hangs where the level puts it until the hero touches it. A dropped one first falls to the floor.
class PickupComponent final : public Component {
 public:
  explicit PickupComponent(const PickupSettings& settings)
      : Component{Phase::Hits}, settings_(settings) {}

  /// Throws it, in tiles a second. It cannot be taken for a moment, so that it is seen.
  void toss(Vec2 velocity);

  void update(Phase phase) override;

 private:
  void fall();
  void collect(Entity& hero);

  PickupSettings settings_;
  bool falling_ = false;
  Vec2 velocity_;
  Ticks takeableAt_ = longAgo;
};

}  // namespace anabasis
