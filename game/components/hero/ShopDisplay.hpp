#pragma once

#include <string>
#include <vector>

#include "core/EntityId.hpp"
#include "entities/Component.hpp"
#include "entities/Events.hpp"

namespace anabasis {

struct ItemSpec;

struct ShopOffer {
  EntityId keeper;
  /// Item names, in the order shown. There is at least one.
  std::vector<Name> stock;
};

/// Triggered on the hero.
namespace events {
inline constexpr Event<ShopOffer> openShop{"openShop"};
inline constexpr Event<> closeShop{"closeShop"};
}  // namespace events

/// The hero's side of a shop. While it is open, up and down choose, attack buys and the interact
/// key closes it. The world keeps running, and he can still walk away.
class ShopDisplay final : public Component {
 public:
  ShopDisplay() : Component{Phase::Input} {}

  bool isOpen() const { return static_cast<bool>(offer_.keeper); }
  const ShopOffer& offer() const { return offer_; }
  std::size_t selected() const { return selected_; }
  /// What came of the last attempt to buy.
  const std::string& message() const { return message_; }
  bool isSoldOut(const ItemSpec& item) const;
  /// Why he cannot buy it now. Empty if he can.
  std::string refusalOf(const ItemSpec& item) const;

  void create() override;
  void update(Phase phase) override;
  void addTo(StateHash& hash) const override { hash.add(isOpen(), selected_); }

 private:
  void open(const ShopOffer& offer);
  void close();
  void buy();
  /// Replaces `text` with refusalOf().
  void writeRefusal(const ItemSpec& item, std::string& text) const;

  ShopOffer offer_;
  std::size_t selected_ = 0;
  std::string message_;
};

}  // namespace anabasis
