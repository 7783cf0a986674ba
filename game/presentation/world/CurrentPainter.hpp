#pragma once

#include "core/Box.hpp"
#include "entities/Appearance.hpp"
#include "presentation/art/SpriteBatch.hpp"
#include "presentation/world/ObjectCatalogue.hpp"

// `box` is the current's own, of which only what is near `visible` is drawn. `seconds` is the
// game's clock.
namespace anabasis {

/// Draws a tread in the top of the floor under `box`. It moves as fast as what it carries.
void drawBelt(SpriteBatch& batch, const BeltLook& look, const Appearance& appearance,
              const Box& box, const Box& visible, float seconds);

/// Draws marks that ride the air: the stronger it is, the longer and faster they are. Before a
/// gust, chevrons point its way.
void drawWind(SpriteBatch& batch, const WindLook& look, const Appearance& appearance,
              const Box& box, const Box& visible, float seconds);

}  // namespace anabasis
