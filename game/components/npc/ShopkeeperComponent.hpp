#pragma once

#include <vector>

#include "components/hero/ShopDisplay.hpp"
#include "entities/Component.hpp"
#include "entities/Entity.hpp"

namespace anabasis {

/// The interact key, within `range` tiles, triggers openShop on the hero. Walking away closes it.
class ShopkeeperComponent final : public Component {
 public:
  ShopkeeperComponent(std::vector<Name> stock, float range)
      : Component{Phase::Perception}, offer_{.stock = std::move(stock)}, range_(range) {}

  void create() override { offer_.keeper = entity().id(); }
  void update(Phase phase) override;
  void dispose() override { closeIfTrading(); }
  void describe(Appearance& appearance) const override;

 private:
  bool isTrading() const;
  void closeIfTrading();

  ShopOffer offer_;
  float range_;
};

}  // namespace anabasis
