#pragma once

#include "content/convert/TiledPalette.hpp"

namespace anabasis {

/// A level's JSON as a map in the shape of Tiled's JSON format, from which levelFromTiled() gives
/// it back. A faulty level is a DataError.
Value tiledFromLevel(const Value& file, const Content& content, const TiledPalette& palette);

}  // namespace anabasis
