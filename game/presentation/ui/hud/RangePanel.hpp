#pragma once

#include "presentation/ui/hud/Projection.hpp"
#include "presentation/ui/widgets/Canvas.hpp"

namespace anabasis {

/// Draws a range trial's distance, each task's priority and the winner. Returns the panel's box.
sf::FloatRect drawRangePanel(Canvas& canvas, const RangeTrialView& trial);

/// Draws the name and the distances of each band, under its paint on the floor.
void drawBandLabels(Canvas& canvas, const RangeTrialView& trial, const ActorView& subject,
                    const Projection& projection);

}  // namespace anabasis
