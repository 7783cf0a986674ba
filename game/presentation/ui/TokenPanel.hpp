#pragma once

#include "presentation/ui/Canvas.hpp"
#include "world/View.hpp"

namespace anabasis {

/// Each pool's tokens, who holds them and how many wait. Returns the room that it took.
sf::FloatRect drawTokenPanel(Canvas& canvas, const TokensView& tokens);

}  // namespace anabasis
