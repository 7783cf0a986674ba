#include "presentation/art/ArtLibrary.hpp"

namespace anabasis {

const SpriteSheet& ArtLibrary::sheet(std::string_view path, const Palette& palette) {
  const PathAndColours key{path, palette.figure.toInteger(), palette.incision.toInteger(),
                           palette.swaps};
  const SpriteSheet& found =
      sheets_.try_emplace(key, files_, std::string{path}, palette).first->second;
  wanted_.insert(&found);
  return found;
}

void ArtLibrary::unload() {
  for (auto& [key, sheet] : sheets_) {
    sheet.unload();
  }
  wanted_.clear();
}

void ArtLibrary::release(const SpriteSheet& sheet) {
  for (auto& [key, own] : sheets_) {
    if (&own == &sheet) {
      own.unload();
    }
  }
  wanted_.erase(&sheet);
}

void ArtLibrary::makeTextures() const {
  for (const SpriteSheet* sheet : wanted_) {
    sheet->makeTextures();
  }
}

}  // namespace anabasis
