#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/Name.hpp"
#include "core/Random.hpp"
#include "presentation/world/Pen.hpp"

namespace anabasis {

/// What an attack is made of.
enum class Element : std::uint8_t { Plain, Fire, Storm };

/// Plain for any look but "fire" and "storm".
Element elementOf(const Name& look);

/// A jagged line, which strays up to `sway` to each side of the straight one.
std::vector<Vec2> zigzag(Vec2 from, Vec2 to, float sway, Random& random);

/// One tongue of fire. It curls as `phase` runs, in radians.
void drawFlame(Pen& pen, Vec2 root, Vec2 tip, float width, float phase);

/// Lightning that follows a path. It jumps as `seconds` runs.
void drawLightningAlong(Pen& pen, std::span<const Vec2> path, float width, float seconds);

/// Flames or sparks, `size` tall and `spacing` apart, along a path. Nothing for a plain attack.
void drawElementAlong(Pen& pen, Element element, std::span<const Vec2> path, float size,
                      float spacing, float seconds);

}  // namespace anabasis
