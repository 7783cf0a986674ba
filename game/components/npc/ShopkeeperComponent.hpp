#pragma once

#include <vector>

#include "entities/Component.hpp"

namespace anabasis {

/// The interact key, within `range` tiles, triggers openShop on the hero. Walking away closes it.
class ShopkeeperComponent final : public Component {
 public:
  ShopkeeperComponent(std::vector<Name> stock, float range)
      : Component{Phase::Perception}, stock_(std::move(stock)), range_(range) {}

  void update(Phase phase) override;
  void dispose() override { closeIfTrading(); }
  void describe(Appearance& appearance) const override;

 private:
  bool isTrading() const;
  void closeIfTrading();

  std::vector<Name> stock_;
  float range_;
};

}  // namespace anabasis
