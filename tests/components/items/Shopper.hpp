#pragma once

#include <string>

#include "content/cast/Meeting.hpp"

namespace anabasis {

/// The hero beside Hermes.
class Shopper : public Meeting {
 public:
  explicit Shopper(const Progress& progress) : Meeting({.kind = "hermes"}, progress) {}
  explicit Shopper(int gold) : Shopper(Progress{.belongings = {.gold = gold}}) {}

  HeroView hud() { return simulation().view().hero; }
  /// With no rows while the shop is closed.
  ShopView counter() { return simulation().view().shop.value_or(ShopView{}); }

  /// Opens the shop, asks for the item with the keys, closes it, and returns the shop's answer.
  std::string buy(const Name& item) {
    tap({Button::Interact});
    for (const ShopView::Row& row : counter().rows) {
      if (row.name == item) {
        break;
      }
      tap({Button::Down});
    }
    tap({Button::Attack});
    std::string answer = counter().message;
    tap({Button::Interact});
    return answer;
  }
};

}  // namespace anabasis
