#pragma once

#include "presentation/world/Pen.hpp"
#include "world/view/View.hpp"

namespace anabasis {

/// Paints a trial's bands on the floor, to both sides of `subjectFoot` and no further than
/// `within`.
void drawRangeBands(Pen& pen, const RangeTrialView& trial, Vec2 subjectFoot, const Box& within);

}  // namespace anabasis
