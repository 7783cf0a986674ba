#pragma once

#include "presentation/scenery/CellWindow.hpp"
#include "presentation/scenery/TerrainShape.hpp"
#include "presentation/scenery/TerrainStyle.hpp"

namespace anabasis {

/// Adds the solid tiles in `cells`: a flat mass, a ruled border one tile wide, and zones of
/// ornament within.
void paintRock(SpriteBatch& batch, const TerrainShape& shape, const TerrainStyle& style,
               const CellWindow& cells);

}  // namespace anabasis
