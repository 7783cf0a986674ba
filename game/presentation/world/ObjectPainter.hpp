#pragma once

#include "presentation/art/SpriteBatch.hpp"
#include "presentation/world/ObjectCatalogue.hpp"
#include "world/view/View.hpp"

namespace anabasis {

/// Draws an actor that has a sprite, standing at `foot`. `seconds` is any clock.
void drawObject(SpriteBatch& batch, const ObjectLook& look, const ActorView& actor, Vec2 foot,
                float seconds);

/// Draws a thought bubble beside the head at `overhead`, with a thing in it.
void drawThought(SpriteBatch& batch, const ObjectLook& look, Vec2 overhead, Facing facing,
                 float seconds);

}  // namespace anabasis
