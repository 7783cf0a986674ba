#pragma once

#include "presentation/ui/hud/Projection.hpp"
#include "presentation/ui/widgets/Canvas.hpp"

namespace anabasis {

/// The distance, what each task answered and which won. Returns the room that it took.
sf::FloatRect drawRangePanel(Canvas& canvas, const RangeTrialView& trial);

/// The name and the distances of each band, under its paint on the floor.
void drawBandLabels(Canvas& canvas, const RangeTrialView& trial, const ActorView& subject,
                    const Projection& projection);

}  // namespace anabasis
