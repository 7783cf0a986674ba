#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "routes/following/PathFollower.hpp"

ANABASIS_DEPRECATED_HEADER("routes/following/PathFollower.hpp");

namespace anabasis {

class [[deprecated("use routes::PathFollower")]] Traveller {
 public:
  explicit Traveller(const Level& level)
      : follower_(std::make_unique<routes::PathFollower>(level)) {}

  InputFrame towards(const View& view, Vec2 goal) {
    return follower_->towards(view, goal);
  }
  std::optional<float> routeLength(const View& view, Vec2 goal) {
    return follower_->routeLength(view, goal);
  }
  bool canStop(const View& view) const {
    return follower_->canStop(view);
  }
  void setHasSandals(bool has) {
    follower_->setAirJumps(has ? 1 : 0);
  }

 private:
  std::unique_ptr<routes::PathFollower> follower_;
};

}  // namespace anabasis
