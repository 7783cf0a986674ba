#include "presentation/art/Atlas.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "data/Fields.hpp"
#include "presentation/art/AtlasFormat.hpp"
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
  return combineHalves(imageFile_, [&](sf::Uint8* texel, const sf::Uint8* shares) {
    const auto channel = [&](int own, int figure, int incision) {
      const int sum = own + (shares[0] * figure + shares[1] * incision + 127) / 255;
      return static_cast<sf::Uint8>(std::min<int>(sum, texel[3]));
    };
    texel[0] = channel(texel[0], palette.figure.r, palette.incision.r);
    texel[1] = channel(texel[1], palette.figure.g, palette.incision.g);
    texel[2] = channel(texel[2], palette.figure.b, palette.incision.b);
  });
}

sf::Image Atlas::whiteSilhouettes() const {
  return combineHalves(imageFile_,
                       [](sf::Uint8* texel, const sf::Uint8*) { std::fill_n(texel, 3, texel[3]); });
}

}  // namespace anabasis
