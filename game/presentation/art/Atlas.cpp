#include "presentation/art/Atlas.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <optional>
#include <span>

#include <fmt/format.h>

#include "data/Fields.hpp"
#include "presentation/art/AtlasFormat.hpp"
#include "presentation/art/ColourSwapper.hpp"
#include "presentation/art/PngRows.hpp"
#include "presentation/art/detail/Pixels.hpp"

namespace anabasis {
namespace {

/// Reads the upper half, and lets paint(texel, shares) change each texel that is not clear.
template <class Paint>
sf::Image combineHalves(const std::string& file, Paint paint) {
  PngRows rows{file};
  const sf::Vector2u size{rows.size().x, rows.size().y / 2};
  std::vector<sf::Uint8> shares(std::size_t{4} * size.x);
  sf::Image image;
  const std::span bytes{blankPixels(image, size), shares.size() * size.y};
  for (std::size_t row = 0; row < bytes.size(); row += shares.size()) {
    rows.read(&bytes[row]);
  }
  for (std::size_t row = 0; row < bytes.size(); row += shares.size()) {
    rows.read(shares.data());
    for (std::size_t at = 0; at < shares.size(); at += 4) {
      sf::Uint8* texel = &bytes[row + at];
      if (texel[3] > 0) {
        paint(texel, &shares[at]);
      } else {
        std::fill_n(texel, 3, 0);
      }
    }
  }
  return image;
}

inline void addPaletteColours(sf::Uint8* texel, const sf::Uint8* shares, const Palette& palette) {
  const auto channel = [&](int own, int figure, int incision) {
    const int sum = own + (shares[0] * figure + shares[1] * incision + 127) / 255;
    return static_cast<sf::Uint8>(std::min<int>(sum, texel[3]));
  };
  texel[0] = channel(texel[0], palette.figure.r, palette.incision.r);
  texel[1] = channel(texel[1], palette.figure.g, palette.incision.g);
  texel[2] = channel(texel[2], palette.figure.b, palette.incision.b);
}

sf::Image imageInPalette(const std::string& file, const Palette& palette) {
  return combineHalves(file, [&](sf::Uint8* texel, const sf::Uint8* shares) {
    addPaletteColours(texel, shares, palette);
  });
}

/// The standard colour of which this is a texel in a thin line, where the bake has rounded each
/// channel to one of sixteen shades.
std::optional<sf::Color> standardColourNear(sf::Color texel, const Palette& asDrawn) {
  constexpr int rounding = 8;
  for (const sf::Color ink : {asDrawn.ivory, asDrawn.red, asDrawn.gold, asDrawn.incision}) {
    if (texel.a == 255 && std::abs(texel.r - ink.r) <= rounding &&
        std::abs(texel.g - ink.g) <= rounding && std::abs(texel.b - ink.b) <= rounding) {
      return ink;
    }
  }
  return std::nullopt;
}

/// The inks that no palette changes.
std::vector<sf::Color> fixedColoursAmong(const std::vector<Atlas::Ink>& inks) {
  const Palette asDrawn;
  std::vector<sf::Color> fixed;
  for (const Atlas::Ink& ink : inks) {
    if (ink.colour != asDrawn.figure && ink.colour != asDrawn.incision) {
      fixed.push_back(ink.colour);
    }
  }
  return fixed;
}

/// `cover` is how much of the texel its fixed colours fill, out of 255.
void swapFixedColours(sf::Uint8* texel, int cover, ColourSwapper& swapper) {
  const auto whole = [&](int channel) {
    return static_cast<sf::Uint8>(std::min(texel[channel] * 255 / cover, 255));
  };
  const ColourSwapper::Channels& shift = swapper.shiftOf({whole(0), whole(1), whole(2)});
  for (std::size_t channel = 0; channel < shift.size(); ++channel) {
    const auto change = std::lround(shift[channel] * static_cast<float>(cover) / 255.0F);
    texel[channel] = static_cast<sf::Uint8>(std::clamp(texel[channel] + change, 0L, 255L));
  }
}

}  // namespace

Atlas::Atlas(const ContentFiles& files, std::string_view path)
    : entries_(readIndex(files, path)),
      imageFile_(files.locate(fmt::format("art/{}{}", path, atlasImageExtension)).string()) {}

std::vector<Atlas::Entry> Atlas::readIndex(const ContentFiles& files, std::string_view path) {
  const Value index = files.read(fmt::format("art/{}{}", path, atlasIndexExtension));
  Fields file{index};
  file.format();
  std::vector<Entry> entries;
  for (const Value& sprite : file.members("sprites")) {
    Fields fields{sprite};
    const Vec2 at = fields.required("at").vec2(0.0F);
    const Vec2 size = fields.required("size").vec2(0.0F);
    const Vec2 corner = (at - fields.required("pivot").vec2()) * (1.0F / texelsPerPixel);
    fields.finish();
    entries.push_back({sprite.key(),
                       {at.x, at.y, size.x, size.y},
                       {corner.x, corner.y, size.x / texelsPerPixel, size.y / texelsPerPixel}});
  }
  file.finish();
  return entries;
}

sf::Image Atlas::painted(const Palette& palette) const {
  if (palette.swaps.empty()) {
    return imageInPalette(imageFile_, palette);
  }
  ColourSwapper swapper{fixedColoursAmong(inks()), palette.swaps};
  return combineHalves(imageFile_, [&](sf::Uint8* texel, const sf::Uint8* shares) {
    if (const int cover = texel[3] - shares[0] - shares[1]; cover > 0) {
      swapFixedColours(texel, cover, swapper);
    }
    addPaletteColours(texel, shares, palette);
  });
}

std::vector<Atlas::Ink> Atlas::inks() const {
  // The blend along an edge is one texel thick, so it fills no square of four.
  constexpr std::size_t leastSquares = 3;
  // A gradient has hundreds of colours, and a swap tries every pair.
  constexpr std::size_t mostInks = 32;
  const Palette asDrawn;
  const sf::Image image = imageInPalette(imageFile_, asDrawn);
  std::map<sf::Uint32, std::size_t> squares;
  for (unsigned y = 1; y < image.getSize().y; ++y) {
    for (unsigned x = 1; x < image.getSize().x; ++x) {
      const sf::Color colour = image.getPixel(x, y);
      if (colour.a == 255 && colour == image.getPixel(x - 1, y) &&
          colour == image.getPixel(x, y - 1) && colour == image.getPixel(x - 1, y - 1)) {
        ++squares[colour.toInteger()];
      } else if (const std::optional<sf::Color> thin = standardColourNear(colour, asDrawn)) {
        ++squares[thin->toInteger()];
      }
    }
  }
  std::vector<Ink> inks;
  for (const auto& [colour, count] : squares) {
    if (count >= leastSquares) {
      inks.push_back({sf::Color{colour}, count});
    }
  }
  std::ranges::stable_sort(inks, std::greater{}, &Ink::texels);
  inks.resize(std::min(inks.size(), mostInks));
  return inks;
}

sf::Image Atlas::whiteSilhouettes() const {
  return combineHalves(imageFile_,
                       [](sf::Uint8* texel, const sf::Uint8*) { std::fill_n(texel, 3, texel[3]); });
}

}  // namespace anabasis
