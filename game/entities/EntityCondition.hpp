#pragma once

namespace anabasis {

class Entity;

/// Something that may be true of an entity, as a file's "when" says it.
class EntityCondition {
 public:
  virtual ~EntityCondition() = default;
  /// Has no side effects.
  virtual bool holdsFor(const Entity& entity) const = 0;
};

}  // namespace anabasis
