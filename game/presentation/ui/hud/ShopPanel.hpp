#pragma once

#include "presentation/ui/widgets/Canvas.hpp"
#include "world/view/View.hpp"

namespace anabasis {

/// Where the shop stands: at the right of the stage, unless the hero, at `heroX`, is there.
sf::FloatRect shopBox(float heroX);

void drawShop(Canvas& canvas, const ShopView& shop, int gold, const sf::FloatRect& box);

}  // namespace anabasis
