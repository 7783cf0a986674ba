#pragma once

#include <optional>

#include "components/items/ItemSpec.hpp"
#include "core/InputFrame.hpp"
#include "world/view/View.hpp"

namespace anabasis::bot {

/// The next key towards the best thing that he can afford. Nothing when he has bought enough.
std::optional<Button> nextShopKey(const ShopView& shop, const ItemCatalogue& items);

}  // namespace anabasis::bot
