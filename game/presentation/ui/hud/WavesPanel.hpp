#pragma once

#include "presentation/ui/widgets/Canvas.hpp"
#include "world/view/View.hpp"

namespace anabasis {

/// Draws the state of the waves and the best score. Returns the panel's box.
sf::FloatRect drawWavesPanel(Canvas& canvas, const WavesView& waves, int bestScore);

}  // namespace anabasis
