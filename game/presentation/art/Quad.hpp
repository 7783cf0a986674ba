#pragma once

#include <span>
#include <vector>

#include <SFML/Graphics/Rect.hpp>
#include <SFML/Graphics/Vertex.hpp>

namespace anabasis {

inline constexpr std::size_t verticesPerQuad = 6;
/// Two triangles. The corners, in order round it, are vertices 0, 1, 2 and 5.
using Quad = std::span<const sf::Vertex, verticesPerQuad>;

/// Whether the quad is a rectangle whose first side is horizontal.
bool isUpright(Quad quad);

/// Appends the parts of an upright quad that lie in `windows`, which must not overlap. It appends
/// the whole of one that is slanted, or that has too little outside them to be worth the cuts.
void appendTrimmed(std::vector<sf::Vertex>& vertices, Quad quad,
                   std::span<const sf::FloatRect> windows);

}  // namespace anabasis
