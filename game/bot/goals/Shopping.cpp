#include "bot/goals/Shopping.hpp"

#include <algorithm>

namespace anabasis::bot {
namespace {

/// One potion comes first, then what lasts, then more potions. 0 is for what he has no use for.
int appealOf(const ItemSpec& item, int owned) {
  if (item.heals > 0) {
    return owned == 0 ? 6 : 3;
  }
  if (item.spearDamage > 0) {
    return 5;
  }
  if (item.maxHealth > 0 || item.spearReach > 0 || item.waveDamage > 0 || item.parryDamage > 0 ||
      item.javelinDamage > 0) {
    return 4;
  }
  if (item.javelins > 0) {
    return 2;
  }
  return item.regenerates.times > 0 && owned == 0 ? 1 : 0;
}

}  // namespace

std::optional<Button> nextShopKey(const ShopView& shop, const ItemCatalogue& items) {
  std::size_t best = 0;
  int most = 0;
  for (std::size_t index = 0; index < shop.rows.size(); ++index) {
    const ShopView::Row& row = shop.rows[index];
    const int appeal = appealOf(*std::ranges::find(items, row.name, &ItemSpec::name), row.owned);
    if (row.refusal.empty() && appeal > most) {
      most = appeal;
      best = index;
    }
  }
  if (most == 0) {
    return std::nullopt;
  }
  if (best == shop.selected) {
    return Button::Attack;
  }
  return best < shop.selected ? Button::Up : Button::Down;
}

}  // namespace anabasis::bot
