#pragma once

#include <span>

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

/// Draws a plan as a row of thoughts, from left to right over the head at `overhead`, and inside
/// `visible`. The first is the largest, and has a gold rim while it is `underWay`.
void drawPlanOfThoughts(SpriteBatch& batch, const ObjectCatalogue& objects,
                        std::span<const Name> plan, bool underWay, Vec2 overhead,
                        const Box& visible, float seconds);

}  // namespace anabasis
