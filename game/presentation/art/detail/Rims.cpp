#include "presentation/art/detail/Rims.hpp"

#include <algorithm>

#include "presentation/art/AtlasFormat.hpp"

namespace anabasis {
namespace {

template <class Number>
sf::Rect<Number> grownBy(const sf::Rect<Number>& box, Number margin) {
  return {box.left - margin, box.top - margin, box.width + 2 * margin, box.height + 2 * margin};
}

/// Raises the white of each texel within a rim's width of `centre` to at least `level`.
void spreadRim(sf::Image& image, sf::Vector2i centre, sf::Uint8 level) {
  constexpr int reach = Rims::widthTexels;
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      const sf::Vector2u at{centre + sf::Vector2i{x, y}};
      if (x * x + y * y <= reach * reach + 1 && image.getPixel(at.x, at.y).a < level) {
        image.setPixel(at.x, at.y, {level, level, level, level});
      }
    }
  }
}

}  // namespace

Rims::Rims(std::span<const Atlas::Entry> entries) {
  for (const Atlas::Entry& entry : entries) {
    grown_.push_back(grownBy(sf::IntRect{entry.texels}, widthTexels));
  }
  shelves_ = packOnShelves(grown_);
}

Sprite Rims::of(const Sprite& sprite) const {
  const auto found = std::ranges::find(grown_, grownBy(sf::IntRect{sprite.texels}, widthTexels));
  if (found == grown_.end()) {
    return {};
  }
  const sf::Vector2i corner = shelves_.corners[static_cast<std::size_t>(found - grown_.begin())];
  return {sprite.sheet, sf::FloatRect{sf::IntRect{corner.x, corner.y, found->width, found->height}},
          grownBy(sprite.bounds, widthTexels / texelsPerPixel)};
}

sf::Image Rims::image(const sf::Image& sheet) const {
  const sf::Vector2u size{shelves_.size};
  sf::Image rims;
  rims.create(size.x, size.y, sf::Color::Transparent);
  for (std::size_t index = 0; index < grown_.size(); ++index) {
    const sf::IntRect& cell = grown_[index];
    const sf::Vector2i shift = shelves_.corners[index] - sf::Vector2i{cell.left, cell.top};
    sf::IntRect own;
    grownBy(cell, -widthTexels).intersects({{}, sf::Vector2i{sheet.getSize()}}, own);
    for (int y = own.top; y < own.top + own.height; ++y) {
      for (int x = own.left; x < own.left + own.width; ++x) {
        if (const sf::Uint8 alpha =
                sheet.getPixel(static_cast<unsigned>(x), static_cast<unsigned>(y)).a) {
          spreadRim(rims, sf::Vector2i{x, y} + shift, alpha);
        }
      }
    }
  }
  return rims;
}

}  // namespace anabasis
