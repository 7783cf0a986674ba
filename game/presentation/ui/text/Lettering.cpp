#include "presentation/ui/text/Lettering.hpp"

#include <algorithm>
#include <cmath>

#include "data/DataError.hpp"
#include "data/Utf8.hpp"

namespace anabasis {

Lettering::Lettering(std::filesystem::path file, std::filesystem::path spare)
    : file_(std::move(file)), spareFile_(std::move(spare)) {
  loadFont();
}

void Lettering::loadFont() {
  if (!font_.loadFromFile(file_.string())) {
    throw DataError{Place::wholeFile(file_.string()), "cannot be read as a font"};
  }
}

void Lettering::setScale(float pixelsPerStagePixel) {
  if (pixelsPerStagePixel != scale_) {
    scale_ = pixelsPerStagePixel;
    // A font keeps a texture for every size it has drawn, and dragging a window asks for hundreds.
    verticesByFace_.clear();
    spare_.reset();
    loadFont();
  }
}

float Lettering::fit() const {
  // The pages are laid out for GFS Neohellenic, whose small letters are 11 ems in all.
  constexpr float widestAlphabetEms = 12.0F;
  constexpr unsigned size = 26;
  if (!fit_) {
    float width = 0.0F;
    for (sf::Uint32 letter = U'a'; letter <= U'z'; ++letter) {
      width += font_.getGlyph(letter, size, false).advance;
    }
    fit_ = widestAlphabetEms / std::max(width / size, widestAlphabetEms);
  }
  return *fit_;
}

unsigned Lettering::pixelSize(const TextStyle& style) const {
  return static_cast<unsigned>(std::max(1L, std::lround(style.size * scale_ * fit())));
}

Lettering::Face Lettering::faceFor(sf::Uint32 letter, const TextStyle& style) const {
  const unsigned size = pixelSize(style);
  // SFML gives one and the same glyph for every letter that a font lacks.
  constexpr sf::Uint32 noLetter = 0x10FFFF;
  if (letter <= U'~' || spareFile_.empty() ||
      &font_.getGlyph(letter, size, false) != &font_.getGlyph(noLetter, size, false)) {
    return {&font_, size};
  }
  if (!spare_) {
    spare_.emplace().loadFromFile(spareFile_.string());
  }
  // DejaVu Sans has larger letters for its size.
  constexpr float spareScale = 0.8F;
  return spare_->getInfo().family.empty()
             ? Face{&font_, size}
             : Face{&*spare_, static_cast<unsigned>(std::ceil(style.size * scale_ * spareScale))};
}

template <class Place>
float Lettering::set(std::string_view text, const TextStyle& style, const Place& place) const {
  const unsigned size = pixelSize(style);
  const float tracking = std::round(style.tracking * scale_);
  float x = 0.0F;
  sf::Uint32 previous = 0;
  for (const char32_t codePoint : composedCodePoints(text)) {
    const sf::Uint32 letter = std::max(codePoint, U' ');
    if (previous != 0) {
      x += tracking + font_.getKerning(previous, letter, size);
    }
    const Face face = faceFor(letter, style);
    const sf::Glyph& glyph = face.first->getGlyph(letter, face.second, false);
    place(face, glyph, x);
    // The font's own space is wide enough to make holes in a line.
    x += letter == U' ' ? std::round(glyph.advance * 0.75F) : glyph.advance;
    previous = letter;
  }
  return x;
}

float Lettering::widthOf(std::string_view text, const TextStyle& style) const {
  return set(text, style, [](Face /*face*/, const sf::Glyph& /*glyph*/, float /*x*/) {}) / scale_;
}

void Lettering::add(std::string_view text, sf::Vector2f at, const TextStyle& style) {
  const unsigned size = pixelSize(style);
  const float left = std::round(alignedLeft(at.x, widthOf(text, style), style.align) * scale_);
  const float baseline =
      std::round(at.y * scale_ - font_.getGlyph(U'H', size, false).bounds.top / 2);
  set(text, style, [&](Face face, const sf::Glyph& glyph, float x) {
    std::vector<sf::Vertex>& vertices = verticesByFace_[face];
    const sf::FloatRect texels{glyph.textureRect};
    const sf::Vector2f origin{std::round(left + x + glyph.bounds.left),
                              std::round(baseline + glyph.bounds.top)};
    const auto corner = [&](float across, float down) {
      const sf::Vector2f offset{across * texels.width, down * texels.height};
      return sf::Vertex{origin + offset, style.colour,
                        sf::Vector2f{texels.left, texels.top} + offset};
    };
    vertices.insert(vertices.end(), {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 0),
                                     corner(1, 1), corner(0, 1)});
  });
}

void Lettering::flush(sf::RenderTarget& target) {
  for (auto& [face, vertices] : verticesByFace_) {
    if (!vertices.empty()) {
      target.draw(vertices.data(), vertices.size(), sf::Triangles,
                  &face.first->getTexture(face.second));
      vertices.clear();
    }
  }
}

}  // namespace anabasis
