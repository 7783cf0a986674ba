#pragma once

#include <string>

#include "ai/behavior/TreeAction.hpp"
#include "components/Rejection.hpp"
#include "components/movement/PhysicsMovementComponent.hpp"

/// The game's actions, as the leaves of behaviour trees.
namespace anabasis::leaves {

/// How a leaf looks and sounds. Any part may be empty.
struct Staging {
  /// The clip for moving. `pose` is the clip for standing.
  Name gait;
  Name pose;
  /// The cue, and `cry` the line of speech, that play as the leaf starts.
  Name cue;
  std::string cry;
};

/// An action of a creature that moves and acts. Stopping it stops the creature, unless another leaf
/// is steering.
class Leaf : public TreeAction {
 public:
  explicit Leaf(Staging staging) : staging_(std::move(staging)) {}

  /// canStart(), with the reason for a no.
  virtual Rejection whyCannotStart(const Entity& /*entity*/) const { return {}; }

  bool canStart(const Entity& entity) const override { return !whyCannotStart(entity); }
  void start(Entity& entity) const override;
  void stop(Entity& entity) const override;

 protected:
  /// Shows the leaf's clips for this tick. With `progress`, the leaf paces the pose.
  void show(const Entity& entity, std::optional<float> progress = std::nullopt) const;
  /// One tick of going somewhere. It succeeds on arrival, or when it can get no nearer.
  NodeStatus goTo(const Entity& entity, Vec2 goal, Pace pace) const;

  /// The creature's movement, for this leaf to give an order to.
  PhysicsMovementComponent& steer(const Entity& entity) const;
  static PhysicsMovementComponent& movementOf(const Entity& entity);
  static bool wayIsOpen(const Entity& entity, Facing direction, Pace pace);

 private:
  Staging staging_;
};

/// Ends on the tick on which it starts: all it does is its cry and its cue.
class Say : public Leaf {
 public:
  using Leaf::Leaf;
  NodeStatus update(Entity& /*entity*/, Memory& /*memory*/) const override {
    return NodeStatus::Success;
  }
};

/// Holds its pose until something stops it.
class Hold final : public Leaf {
 public:
  using Leaf::Leaf;
  NodeStatus update(Entity& entity, Memory& memory) const override;
};

/// Plays its pose through once, in a given time.
class Gesture : public Leaf {
 public:
  Gesture(Staging staging, Ticks duration) : Leaf(std::move(staging)), duration_(duration) {}
  NodeStatus update(Entity& entity, Memory& elapsed) const override;

 private:
  Ticks duration_;
};

}  // namespace anabasis::leaves
