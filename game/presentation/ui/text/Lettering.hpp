#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include <SFML/Graphics/Font.hpp>
#include <SFML/Graphics/RenderTarget.hpp>

#include "presentation/art/Ink.hpp"

namespace anabasis {

enum class Align : std::uint8_t { Left, Centre, Right };

/// Lengths are in stage pixels.
struct TextStyle {
  float size = 22.0F;
  sf::Color colour = ink::ivory;
  Align align = Align::Left;
  /// Extra space between letters.
  float tracking = 0.0F;
};

/// Where something `width` wide begins, if it is aligned at `x`.
inline float alignedLeft(float x, float width, Align align) {
  return x - width * static_cast<float>(align) / 2;
}

/// Batches UTF-8 text. Letters are rasterised at the window's own scale and set on whole pixels, so
/// they are crisp at any size. Only the constructor works without a display.
class Lettering {
 public:
  /// A `file` that is not a font is a DataError. The letters that it lacks are taken from the font
  /// `spare`, if that can be read.
  explicit Lettering(std::filesystem::path file, std::filesystem::path spare = {});

  void setScale(float pixelsPerStagePixel);

  float widthOf(std::string_view text, const TextStyle& style) const;
  /// Queues text to draw. `at.y` is half-way up the capitals.
  void add(std::string_view text, sf::Vector2f at, const TextStyle& style);
  /// Draws what was added and forgets it. The target's view must be in pixels.
  void flush(sf::RenderTarget& target);

 private:
  /// A font at one size in pixels. Its glyphs share a texture.
  using Face = std::pair<const sf::Font*, unsigned>;

  void loadFont();
  Face faceFor(sf::Uint32 letter, const TextStyle& style) const;
  /// At most 1: how much smaller this font must be set to fit the pages.
  float fit() const;
  unsigned pixelSize(const TextStyle& style) const;
  /// Calls `place(face, glyph, x)` for each letter and returns the width, both in pixels.
  template <class Place>
  float set(std::string_view text, const TextStyle& style, const Place& place) const;

  std::filesystem::path file_;
  sf::Font font_;
  std::filesystem::path spareFile_;
  /// Read when it is first needed. It has no family if that failed.
  mutable std::optional<sf::Font> spare_;
  float scale_ = 1.0F;
  /// The cached fit(). It is measured late, because that needs a display.
  mutable std::optional<float> fit_;
  std::map<Face, std::vector<sf::Vertex>> verticesByFace_;
};

}  // namespace anabasis
