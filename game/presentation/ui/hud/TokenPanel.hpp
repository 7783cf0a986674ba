#pragma once

#include "presentation/ui/widgets/Canvas.hpp"
#include "world/view/View.hpp"

namespace anabasis {

/// Draws the tokens of each pool in use, who holds them and how many wait. Returns the panel's box.
sf::FloatRect drawTokenPanel(Canvas& canvas, const TokensView& tokens);

}  // namespace anabasis
