#pragma once

#include <SFML/Graphics/Image.hpp>

namespace anabasis {

/// The atlas with sixteen shades across a sharp edge, in place of 256. Flat colours and gradients
/// are unchanged. Edges take most of an atlas's bytes, and the eye cannot tell their shades apart.
sf::Image withCoarseEdges(const sf::Image& atlas);

}  // namespace anabasis
