#pragma once

#include "presentation/world/Pen.hpp"
#include "world/view/View.hpp"

namespace anabasis {

/// Draws what goes behind a boss: a sunburst at its entrance, its changes of phase and its defeat,
/// and from its second phase on, a ring of red rays. `seconds` is any clock.
void drawBossAura(Pen& pen, const BossView& boss, const ActorView& actor, Vec2 foot, float seconds);

}  // namespace anabasis
