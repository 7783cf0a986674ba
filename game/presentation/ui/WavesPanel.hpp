#pragma once

#include "presentation/ui/Canvas.hpp"
#include "world/View.hpp"

namespace anabasis {

/// Returns the room that it took.
sf::FloatRect drawWavesPanel(Canvas& canvas, const WavesView& waves, int bestScore);

}  // namespace anabasis
