#pragma once

#include <string>
#include <vector>

#include "components/items/Pulses.hpp"
#include "core/Abilities.hpp"
#include "core/Name.hpp"

namespace anabasis {

/// Something that the hero can own.
struct ItemSpec {
  Name name;
  std::string title;
  /// The description that the shop shows.
  std::string text;
  int price = 0;
  /// How many the hero can own at once, if the item is usable; otherwise how many a shop will ever
  /// sell.
  int limit = 1;
  /// Another item that the hero must own before a shop sells this one.
  Name needs;

  // What using it does.
  int heals = 0;
  Dose regenerates;
  bool curesPoison = false;
  Ticks aegis = 0;

  // What owning it does.
  int spearDamage = 0;
  int javelins = 0;
  int maxHealth = 0;
  int airJumps = 0;
  Abilities abilities;
  int javelinDamage = 0;
  /// In hundredths of the spear's reach.
  int spearReach = 0;
  /// Dealt to an attacker nearby whose blow is parried.
  int parryDamage = 0;
  /// Dealt by a wave that the last thrust of a chain sends along the floor.
  int waveDamage = 0;

  bool isUsable() const { return heals > 0 || regenerates.times > 0 || curesPoison || aegis > 0; }
};

using ItemCatalogue = std::vector<ItemSpec>;

}  // namespace anabasis
