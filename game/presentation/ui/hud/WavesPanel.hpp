#pragma once

#include "presentation/ui/widgets/Canvas.hpp"
#include "world/view/View.hpp"

namespace anabasis {

/// Returns the room that it took.
sf::FloatRect drawWavesPanel(Canvas& canvas, const WavesView& waves, int bestScore);

}  // namespace anabasis
