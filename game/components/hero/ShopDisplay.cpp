#include "components/hero/ShopDisplay.hpp"

#include <iterator>

#include <fmt/format.h>

#include "components/hero/HeroControls.hpp"
#include "components/hero/InventoryComponent.hpp"
#include "entities/LifeEvents.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

void ShopDisplay::create() {
  message_.reserve(InventoryComponent::longLine);
  offer_.stock.reserve(entity().get<InventoryComponent>().catalogue().size());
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
  std::string refusal;
  writeRefusal(item, refusal);
  return refusal;
}

void ShopDisplay::writeRefusal(const ItemSpec& item, std::string& text) const {
  const auto& inventory = entity().get<InventoryComponent>();
  const int lacking = item.price - inventory.belongings().gold;
  text.clear();
  if (isSoldOut(item)) {
    text = "Sold out. You bought the last one.";
  } else if (!inventory.hasRoomFor(item.name)) {
    inventory.writeLimitOf(item.name, text);
  } else if (!item.needs.empty() && inventory.owned(item.needs) == 0) {
    fmt::format_to(std::back_inserter(text), "You need the {} first.",
                   inventory.item(item.needs).title);
  } else if (lacking > 0) {
    fmt::format_to(std::back_inserter(text), "You need {} more gold.", lacking);
  }
}

void ShopDisplay::buy() {
  auto& inventory = entity().get<InventoryComponent>();
  const ItemSpec& item = inventory.item(offer_.stock[selected_]);
  writeRefusal(item, message_);
  if (!message_.empty()) {
    entity().cue("refuse");
    return;
  }
  inventory.buy(item);
  message_.assign("Bought: ").append(item.title);
  scene().record(journal::Bought{item.name, item.price});
  entity().cue("buy");
}

}  // namespace anabasis
