#pragma once

#include "core/Box.hpp"
#include "presentation/world/Pen.hpp"

namespace anabasis {

/// Draws the dial of a timed switch over its `box`, with a sector that shrinks as `timeLeft` runs
/// from 1 to 0. The dial stays inside `visible`, since the hero runs away from the switch while it
/// counts.
void drawSwitchDial(Pen& pen, const Box& box, float timeLeft, const Box& visible);

}  // namespace anabasis
