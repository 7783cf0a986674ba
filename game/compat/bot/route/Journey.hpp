#pragma once

#include "bot/route/HeroTracker.hpp"
#include "bot/route/Rehearsal.hpp"
#include "compat/DeprecatedHeader.hpp"
#include "routes/following/PathFollower.hpp"

ANABASIS_DEPRECATED_HEADER("routes/following/PathFollower.hpp");

namespace anabasis::routes {

class [[deprecated("use PathFollower")]] Journey : public PathFollower {
 public:
  using PathFollower::lengthOfRoute;
  using PathFollower::look;
  using PathFollower::PathFollower;
  using PathFollower::stepTowards;
  bool canStop() const {
    return isAtRest();
  }
};

}  // namespace anabasis::routes
