#pragma once

#include "content/Level.hpp"
#include "entities/Scene.hpp"
#include "world/view/View.hpp"

namespace anabasis {

/// Everything but the tally.
View buildView(const Scene& scene, const Level& level);

}  // namespace anabasis
