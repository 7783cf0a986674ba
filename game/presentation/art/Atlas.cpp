#include "presentation/art/Atlas.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "data/Fields.hpp"
#include "presentation/art/AtlasFormat.hpp"

namespace anabasis {
namespace {

/// Makes each texel from the matching ones of the two halves, as paint(fixed, shares, out).
template <class Paint>
sf::Image combineHalves(const sf::Image& halves, Paint paint) {
  const sf::Vector2u size{halves.getSize().x, halves.getSize().y / 2};
  std::vector<sf::Uint8> bytes(std::size_t{4} * size.x * size.y);
  const sf::Uint8* fixed = halves.getPixelsPtr();
  const sf::Uint8* shares = fixed + bytes.size();
  for (std::size_t at = 0; at < bytes.size(); at += 4) {
    if (fixed[at + 3] > 0) {
      paint(fixed + at, shares + at, &bytes[at]);
    }
  }
  sf::Image image;
  image.create(size.x, size.y, bytes.data());
  return image;
}

}  // namespace

Atlas::Atlas(const ContentFiles& files, std::string_view path) : entries_(readIndex(files, path)) {
  const std::string image = files.locate(fmt::format("art/{}{}", path, atlasImageExtension));
  if (!halves_.loadFromFile(image)) {
    throw DataError{Place::wholeFile(image), "not a readable image"};
  }
}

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
  return combineHalves(
      halves_, [&](const sf::Uint8* fixed, const sf::Uint8* shares, sf::Uint8* out) {
        const auto channel = [&](int own, int figure, int incision) {
          const int sum = own + (shares[0] * figure + shares[1] * incision + 127) / 255;
          return static_cast<sf::Uint8>(std::min<int>(sum, fixed[3]));
        };
        out[0] = channel(fixed[0], palette.figure.r, palette.incision.r);
        out[1] = channel(fixed[1], palette.figure.g, palette.incision.g);
        out[2] = channel(fixed[2], palette.figure.b, palette.incision.b);
        out[3] = fixed[3];
      });
}

sf::Image Atlas::whiteSilhouettes() const {
  return combineHalves(halves_, [](const sf::Uint8* fixed, const sf::Uint8*, sf::Uint8* out) {
    std::fill_n(out, 4, fixed[3]);
  });
}

}  // namespace anabasis
