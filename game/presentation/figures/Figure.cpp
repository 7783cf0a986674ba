#include "presentation/figures/Figure.hpp"

#include <algorithm>
#include <numeric>
#include <string>

#include "data/Spelling.hpp"

namespace anabasis {
namespace {

Sprite findInSheets(const Value& name, const std::vector<std::string>& paths, ArtLibrary& art,
                    const Palette& palette) {
  std::vector<std::string> known;
  for (const std::string& path : paths) {
    const SpriteSheet& sheet = art.sheet(path, palette);
    if (const std::optional<Sprite> sprite = sheet.find(name.text())) {
      return *sprite;
    }
    const std::vector<std::string> names = sheet.names();
    known.insert(known.end(), names.begin(), names.end());
  }
  name.fail(unknownName("sprite", name.text(), known));
}

}  // namespace

Figure::Figure(const FigureDefinition& shape, ArtLibrary& art, const Palette& colours)
    : definition(shape), palette(colours), bonesBackToFront(shape.rig.size()) {
  for (const Value& name : shape.sprites) {
    sprites.push_back(findInSheets(name, shape.sheets, art, colours));
  }
  std::iota(bonesBackToFront.begin(), bonesBackToFront.end(), std::size_t{0});
  std::ranges::stable_sort(bonesBackToFront, {},
                           [&](std::size_t bone) { return shape.rig[bone].layer; });
}

}  // namespace anabasis
