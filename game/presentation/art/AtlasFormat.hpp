#pragma once

#include "presentation/art/Stage.hpp"

namespace anabasis {

// A sheet is baked once for all palettes, into two files.
//
// The image has two halves, one above the other, both premultiplied by alpha. The upper holds the
// colours that never change. In the lower, red is each texel's share of the figure colour and
// green its share of the incision colour; its alpha is not read.
//
// The index gives each sprite's corner, size and pivot, in texels of the upper half.
inline constexpr const char* atlasImageExtension = ".atlas.png";
inline constexpr const char* atlasIndexExtension = ".atlas.json";

inline constexpr float svgUnitsPerTile = 100.0F;
inline constexpr float pixelsPerSvgUnit = pixelsPerTile / svgUnitsPerTile;
/// The resolution of baked art. At two, plain bilinear filtering is sharp and steady from 720 lines
/// to 1440, without mipmaps.
inline constexpr float texelsPerPixel = 2.0F;
inline constexpr float texelsPerSvgUnit = texelsPerPixel * pixelsPerSvgUnit;

}  // namespace anabasis
