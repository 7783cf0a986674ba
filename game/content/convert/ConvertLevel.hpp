#pragma once

#include <filesystem>
#include <functional>
#include <iostream>
#include <string>

#include "content/convert/PlainPictures.hpp"

namespace anabasis {

using PalettePainter = std::function<Bitmap(const Content&, TiledShelf, const std::string& name)>;

/// Writes the level `from`, a name or a file, in the format that the ending of `to` names. A map
/// for Tiled gets its pictures in tiled/ beside it. A faulty level is a DataError, and then nothing
/// is written. A different map that was at `to` is set aside, and `notes` is told where.
void convertLevel(const Content& content, const std::string& from, const std::filesystem::path& to,
                  const PalettePainter& paint = plainPicture, std::ostream& notes = std::cout);

}  // namespace anabasis
