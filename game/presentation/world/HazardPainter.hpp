#pragma once

#include "core/Box.hpp"
#include "entities/Appearance.hpp"
#include "presentation/art/SpriteBatch.hpp"
#include "presentation/world/ObjectCatalogue.hpp"
#include "presentation/world/Pen.hpp"

namespace anabasis {

/// Draws what moves in a hazard, to fit its `box`, in the pose `idle`, `warning`, `active` or
/// `off`. `seconds` is any clock; a stopped one draws no flicker.
void drawHazard(SpriteBatch& batch, const HazardLook& look, const ClipChoice& pose, const Box& box,
                float seconds);

/// Fences a hazard's box with barbs, and fills it as the strike nears. The strike itself is drawn
/// by drawHazard().
void drawHazardWarning(Pen& pen, const Warning& warning);

/// Draws the cloud that a bolt comes from. It gathers during the warning, and is spent by the
/// strike.
void drawStormCloud(SpriteBatch& batch, const Sprite& cloud, const Warning& bolt);

}  // namespace anabasis
