#pragma once

#include <cstdint>
#include <vector>

#include "content/tiled/TiledNode.hpp"

namespace anabasis {

/// The `count` cells of `block`, which is `layer` itself or one of its chunks, in any of Tiled's
/// encodings. No more than that is ever unpacked: any other number of cells is a DataError.
std::vector<std::uint32_t> readTiledCells(const TiledNode& layer, const TiledNode& block,
                                          std::size_t count);

}  // namespace anabasis
