#pragma once

#include <vector>

#include "presentation/ui/hud/Projection.hpp"
#include "presentation/ui/widgets/Canvas.hpp"

namespace anabasis {

/// Draws the speech and the prompt of each actor on the stage, clear of each other and of `taken`.
void drawBubbles(Canvas& canvas, const View& view, const Projection& projection,
                 std::vector<sf::FloatRect> taken);

}  // namespace anabasis
