#pragma once

#include "components/planning/SupplyComponent.hpp"

namespace anabasis {

/// Keeps track of the nearest supply of one type that a creature can have and can get to.
class SupplyFinder {
 public:
  SupplyFinder(Supply type, float range) : type_(type), range_(range) {}

  /// Once a tick. Routes are dear, so it looks about only now and then, or when it loses its find.
  void update(const Entity& seeker);
  /// Null if there is none. Valid for this tick.
  SupplyComponent* found() const { return found_; }
  /// Keeps the find from others, and stops this finder from changing its mind, for a tick.
  void claim(const Entity& seeker);

 private:
  SupplyComponent* nearest(const Entity& seeker) const;

  Supply type_;
  float range_;
  EntityId foundId_;
  SupplyComponent* found_ = nullptr;
  Ticks lookedAt_ = longAgo;
  Ticks claimedAt_ = longAgo;
};

}  // namespace anabasis
