#pragma once

#include "components/behavior/leaves/Leaf.hpp"

/// The leaves of a sentry. They need a VigilanceComponent.
namespace anabasis::leaves {

/// Walks to one end of the patrol: the one that it faces, unless it is there already.
class Patrol final : public Leaf {
 public:
  using Leaf::Leaf;
  NodeStatus update(Entity& entity, Memory& side) const override;
};

/// Turns at once to where the enemy was last known to be, unless an attack or a stagger holds it.
class FaceEnemy final : public Say {
 public:
  using Say::Say;
  void start(Entity& entity) const override;
};

/// Alerts the allies within earshot as the gesture begins.
class CallAllies final : public Gesture {
 public:
  using Gesture::Gesture;
  void start(Entity& entity) const override;
};

/// Runs to where the enemy was last known to be. It cannot start if it can get no nearer.
class Investigate final : public Leaf {
 public:
  using Leaf::Leaf;
  Rejection whyCannotStart(const Entity& entity) const override;
  NodeStatus update(Entity& entity, Memory& memory) const override;
};

}  // namespace anabasis::leaves
