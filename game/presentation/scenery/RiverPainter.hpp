#pragma once

#include "presentation/art/SpriteBatch.hpp"
#include "presentation/scenery/CellWindow.hpp"
#include "presentation/scenery/RiverStyle.hpp"
#include "presentation/scenery/TerrainShape.hpp"

namespace anabasis {

/// Adds the rivers in `cells`: a flat body, with moving crests where it meets the air.
void paintRivers(SpriteBatch& batch, const TerrainShape& shape, const RiverStyle& style,
                 const CellWindow& cells, float seconds);

/// Adds a river that fills `flood` up to its top, wherever there is no rock. Only what is in
/// `visible` is drawn.
void paintFlood(SpriteBatch& batch, const TerrainShape& shape, const RiverStyle& style,
                const Box& flood, const Box& visible, float seconds);

}  // namespace anabasis
