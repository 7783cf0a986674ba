#pragma once

#include "content/Level.hpp"
#include "entities/Scene.hpp"
#include "world/view/View.hpp"

namespace anabasis {

/// Everything but the tally.
View buildView(const Scene& scene, const Level& level);
/// Adds the actors in `area` that are too far from the hero for buildView().
void addFarActors(const Scene& scene, const Box& area, View& view);

}  // namespace anabasis
