#pragma once

#include <string>

#include "content/convert/Bitmap.hpp"
#include "content/convert/TiledPalette.hpp"

// The pictures of Tiled's palette that need no art.

namespace anabasis {

/// A kind's box in pixels. That of a large area is scaled down to fit a palette.
struct PictureBox {
  int width = 0;
  int height = 0;
};
PictureBox pictureBoxOf(const Definition& kind);

/// A terrain's tile, or a box in the place of a kind or a prop.
Bitmap plainPicture(const Content& content, TiledShelf shelf, const std::string& name);

}  // namespace anabasis
