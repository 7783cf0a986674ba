#include "components/npc/ShopDisplay.hpp"

#include <fmt/format.h>

#include "components/hero/HeroControls.hpp"
#include "components/items/InventoryComponent.hpp"
#include "entities/LifeEvents.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void ShopDisplay::create() {
  entity().events().on(events::openShop, [this](const ShopOffer& offer) { open(offer); });
  entity().events().on(events::closeShop, [this] { close(); });
  entity().events().on(events::died, [this] { close(); });
}

void ShopDisplay::open(const ShopOffer& offer) {
  offer_ = offer;
  selected_ = 0;
  message_.clear();
  scene().record(journal::ShopChanged{true});
  entity().cue("shopOpen");
}

void ShopDisplay::close() {
  if (isOpen()) {
    offer_.keeper = {};
    scene().record(journal::ShopChanged{false});
    entity().cue("shopClose");
  }
}

void ShopDisplay::update(Phase /*phase*/) {
  if (!isOpen()) {
    return;
  }
  auto& controls = entity().get<HeroControls>();
  const std::size_t count = offer_.stock.size();
  const bool up = controls.take(Button::Up);
  if (const bool down = controls.take(Button::Down); up != down) {
    selected_ = (selected_ + (up ? count - 1 : 1)) % count;
    message_.clear();
    entity().cue("menuMove");
  }
  if (controls.take(Button::Attack)) {
    buy();
  }
  if (controls.take(Button::Interact)) {
    close();
  }
}

bool ShopDisplay::isSoldOut(const ItemSpec& item) const {
  const auto& bought = entity().get<InventoryComponent>().belongings().bought;
  return !item.isUsable() && bought.contains(item.name) && bought.at(item.name) >= item.limit;
}

std::string ShopDisplay::refusalOf(const ItemSpec& item) const {
  const auto& inventory = entity().get<InventoryComponent>();
  if (isSoldOut(item)) {
    return "Sold out. You bought the last one.";
  }
  if (std::string reason = inventory.whyNoRoomFor(item.name); !reason.empty()) {
    return reason;
  }
  if (!item.needs.empty() && inventory.owned(item.needs) == 0) {
    return fmt::format("You need the {} first.", inventory.item(item.needs).title);
  }
  const int lacking = item.price - inventory.belongings().gold;
  return lacking > 0 ? fmt::format("You need {} more gold.", lacking) : std::string{};
}

void ShopDisplay::buy() {
  auto& inventory = entity().get<InventoryComponent>();
  const ItemSpec& item = inventory.item(offer_.stock[selected_]);
  message_ = refusalOf(item);
  if (!message_.empty()) {
    entity().cue("refuse");
    return;
  }
  inventory.belongings().gold -= item.price;
  ++inventory.belongings().bought[item.name];
  inventory.give(item.name);
  message_ = "Bought: " + item.title;
  scene().record(journal::Bought{item.name, item.price});
  entity().cue("buy");
}

}  // namespace anabasis
