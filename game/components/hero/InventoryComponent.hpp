#pragma once

#include <string>

#include "components/items/Belongings.hpp"
#include "components/items/ItemSpec.hpp"
#include "core/SpareNodes.hpp"
#include "entities/Component.hpp"

namespace anabasis {

/// The hero's gold and items, and the keys that choose and use them.
class InventoryComponent final : public Component {
 public:
  /// In bytes. A notice, a title or a message that is no longer is set without allocating.
  static constexpr std::size_t longLine = 250;

  /// The catalogue must outlive it.
  InventoryComponent(const ItemCatalogue& catalogue, Belongings belongings)
      : Component{Phase::Attacks},
        catalogue_(catalogue),
        belongings_(std::move(belongings)),
        spareCounts_(2 * catalogue.size()) {}

  Belongings& belongings() { return belongings_; }
  const Belongings& belongings() const { return belongings_; }
  /// Throws std::out_of_range for a name that is not in the catalogue.
  const ItemSpec& item(const Name& name) const;
  int owned(const Name& name) const;
  /// The sum of one figure over everything he owns.
  int bonus(int ItemSpec::*figure) const;
  Abilities abilities() const;

  bool hasRoomFor(const Name& name) const;
  /// Empty if he can carry one more.
  [[deprecated("use hasRoomFor and writeLimitOf")]] std::string whyNoRoomFor(
      const Name& name) const;
  /// Appends that reason, without allocating.
  void writeLimitOf(const Name& name, std::string& text) const;
  void give(const Name& name);
  /// Gives it as the prize of a fight, which newGift() then names for a few seconds.
  void award(const Name& name);
  Name newGift() const;
  /// Pays for it too.
  void buy(const ItemSpec& item);
  const ItemCatalogue& catalogue() const { return catalogue_; }
  void takeAway(const Name& name, int count);

  /// What the item key would use, or null.
  const ItemSpec* chosen() const;
  Ticks regenerationLeft() const { return regeneration_.ticksLeft(time().now()); }

  /// A line for the player, shown for a few seconds.
  void notify(std::string_view text, std::string_view more = {});
  void notifyOfLimit(const Name& name);
  void refuse(std::string_view reason);
  std::string_view notice() const;

  void create() override;
  void update(Phase phase) override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override;

 private:
  /// The first usable item that he owns, from `index` on and round again.
  const ItemSpec* usableFrom(std::size_t index) const;
  void use(const ItemSpec& item);
  int& countIn(std::map<Name, int>& counts, const Name& name) {
    return spareCounts_.add(counts, name).first->second;
  }

  const ItemCatalogue& catalogue_;
  Belongings belongings_;
  SpareNodes<std::map<Name, int>> spareCounts_;
  std::size_t cursor_ = 0;
  Pulses regeneration_;
  std::string notice_;
  Ticks noticeAt_ = longAgo;
  Name gift_;
  Ticks awardedAt_ = longAgo;
};

}  // namespace anabasis
