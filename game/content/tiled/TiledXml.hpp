#pragma once

#include <string>

#include "data/Value.hpp"

// Tiled's XML and JSON formats say the same things. Only this file knows the XML one.

namespace anabasis {

/// A map, tileset or template of either format, in the shape of the JSON one.
Value parseTiledFile(std::string bytes, const std::string& fileName);

/// The text of a .tmx file, from a map in the shape of the JSON format.
std::string tmxText(const Value& map);

}  // namespace anabasis
