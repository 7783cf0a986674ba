#pragma once

#include "entities/Entity.hpp"

namespace anabasis {

/// Turns its entity's sprite end over end, the way it is flying.
class SpinningRenderComponent final : public Component {
 public:
  explicit SpinningRenderComponent(float radiansPerSecond) : rate_(radiansPerSecond) {}

  void create() override { bornAt_ = time().now(); }
  void describe(Appearance& appearance) const override {
    appearance.rotation = -sign(entity().facing()) * rate_ * toSeconds(time().since(bornAt_));
  }

 private:
  float rate_;
  Ticks bornAt_ = 0;
};

}  // namespace anabasis
