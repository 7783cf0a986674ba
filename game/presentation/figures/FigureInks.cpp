#include "presentation/figures/FigureInks.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "presentation/figures/FigureAnimator.hpp"

namespace anabasis {
namespace {

/// Counts the texels of the colours that `texels` already has.
void countInksOf(const Sprite& sprite, std::map<sf::Uint32, int>& texels) {
  const sf::Image& image = sprite.sheet->image();
  const sf::Rect<unsigned> area{sprite.texels};
  for (unsigned y = area.top; y < std::min(area.top + area.height, image.getSize().y); ++y) {
    for (unsigned x = area.left; x < std::min(area.left + area.width, image.getSize().x); ++x) {
      if (const auto ink = texels.find(image.getPixel(x, y).toInteger()); ink != texels.end()) {
        ++ink->second;
      }
    }
  }
}

}  // namespace

std::vector<sf::Color> inksOfFigure(const FigureDefinition& definition, const ContentFiles& files) {
  std::vector<sf::Color> inks;
  std::map<sf::Uint32, int> texels;
  for (const std::string& sheet : definition.sheets) {
    for (const Atlas::Ink& ink : Atlas{files, sheet}.inks()) {
      if (texels.try_emplace(ink.colour.toInteger(), 0).second) {
        inks.push_back(ink.colour);
      }
    }
  }
  // A library of its own, so that the sheets as they were drawn are not kept.
  ArtLibrary art{files};
  const Figure asDrawn{definition, art, {}};
  FigureAnimator animator{asDrawn};
  animator.update({}, 0.0F);
  for (const PosedPart& part : animator.parts({}, Facing::Right)) {
    countInksOf(part.sprite, texels);
  }
  std::ranges::stable_sort(inks, std::greater{},
                           [&](sf::Color ink) { return texels.at(ink.toInteger()); });
  return inks;
}

}  // namespace anabasis
