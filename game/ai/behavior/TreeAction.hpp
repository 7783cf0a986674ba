#pragma once

#include <cstdint>

namespace anabasis {

class Entity;

enum class NodeStatus : std::uint8_t { Running, Success, Failure };

/// A leaf that does something in the game. Every creature that runs the tree shares it, so it is
/// const: what it must remember lives in the entity's components, or in one number of Memory.
class TreeAction {
 public:
  /// A leaf's per-creature state: zero at each start, and kept from one update() to the next.
  using Memory = std::int32_t;

  virtual ~TreeAction() = default;

  /// When false, the leaf fails without starting, and so interrupts no running action. It must have
  /// no side effects.
  virtual bool canStart(const Entity& /*entity*/) const { return true; }
  /// Every start() is followed by exactly one stop(), however the action ends.
  virtual void start(Entity& /*entity*/) const {}
  /// Called on every tick while the action runs, including the tick on which it starts.
  virtual NodeStatus update(Entity& entity, Memory& memory) const = 0;
  virtual void stop(Entity& /*entity*/) const {}
};

}  // namespace anabasis
