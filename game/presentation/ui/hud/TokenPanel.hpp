#pragma once

#include "presentation/ui/widgets/Canvas.hpp"
#include "world/view/View.hpp"

namespace anabasis {

/// Each pool's tokens, who holds them and how many wait. Returns the room that it took.
sf::FloatRect drawTokenPanel(Canvas& canvas, const TokensView& tokens);

}  // namespace anabasis
