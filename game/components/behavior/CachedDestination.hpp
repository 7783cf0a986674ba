#pragma once

#include <optional>

#include "core/Name.hpp"
#include "core/Vec2.hpp"

namespace anabasis {

class Entity;

/// Where to stand, and what to face from there.
struct Destination {
  Vec2 foot;
  Vec2 focus;
};

/// A place that a creature keeps going back to: beside the nearest object of one kind on its floor
/// or, if there is none, where it stood when it first looked for one.
class CachedDestination {
 public:
  explicit CachedDestination(const Name& kind) : kind_(kind) {}

  /// The place for this creature. Only the first call searches the scene.
  Destination destinationOf(const Entity& creature);

 private:
  Name kind_;
  std::optional<Destination> found_;
};

using Haunt [[deprecated("use CachedDestination")]] = CachedDestination;

}  // namespace anabasis
