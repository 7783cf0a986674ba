#pragma once

#include "components/movement/PhysicsMovementComponent.hpp"

namespace anabasis {

/// Picks the clips for moving and for standing, from the events that tasks trigger.
class GaitComponent final : public Component {
 public:
  void create() override;
  void describe(Appearance& appearance) const override;

 private:
  const PhysicsMovementComponent* movement_ = nullptr;
  const PhysicsComponent* physics_ = nullptr;
  Name moving_ = "walk";
  Name standing_ = "idle";
};

}  // namespace anabasis
