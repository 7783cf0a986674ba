#pragma once

#include <optional>

#include "bot/perception/Situation.hpp"
#include "components/items/ItemSpec.hpp"
#include "core/InputFrame.hpp"

namespace anabasis::bot {

/// Uses an item when none of its good would be wasted.
class Medicine {
 public:
  /// `items` must outlive it.
  explicit Medicine(const ItemCatalogue& items) : items_(items) {}

  /// The item key, or the key that looks for a better item, or neither.
  std::optional<Button> keyToPress(const Situation& situation);

 private:
  const ItemCatalogue& items_;
  Ticks pressedAt_ = longAgo;
  /// He goes through his items once for each change of health.
  int lookedAtHealth_ = 0;
  std::vector<Name> lookedAt_;
};

}  // namespace anabasis::bot
