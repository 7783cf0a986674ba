#include "presentation/art/ArtLibrary.hpp"

namespace anabasis {

const SpriteSheet& ArtLibrary::sheet(std::string_view path, const Palette& palette) {
  const PathAndColours key{path, palette.figure.toInteger(), palette.incision.toInteger()};
  return sheets_.try_emplace(key, files_, std::string{path}, palette).first->second;
}

}  // namespace anabasis
