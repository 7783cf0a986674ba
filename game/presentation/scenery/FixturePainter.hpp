#pragma once

#include "presentation/scenery/CellWindow.hpp"
#include "presentation/scenery/TerrainShape.hpp"
#include "presentation/scenery/TerrainStyle.hpp"

namespace anabasis {

/// Adds the ladders, one-way platforms and spikes in `cells`.
void paintFixtures(SpriteBatch& batch, const TerrainShape& shape, const TerrainStyle& style,
                   const CellWindow& cells);

/// Spikes point away from the rock that holds them: clockwise from upward.
float spikeDegrees(const TerrainShape& shape, int x, int y);

}  // namespace anabasis
