#pragma once

#include <optional>
#include <string_view>

#include "presentation/art/ArtLibrary.hpp"
#include "presentation/art/SpriteBatch.hpp"
#include "presentation/ui/text/Lettering.hpp"
#include "presentation/ui/text/Prose.hpp"
#include "presentation/ui/widgets/Layout.hpp"

namespace anabasis {

/// What the HUD and the panels draw on, in stage pixels. Between begin() and paint() it gathers
/// shapes and text, and all the text lies over all the shapes.
class Canvas {
 public:
  /// `art` must outlive the canvas. Needs no display until begin().
  Canvas(ArtLibrary& art, KeyNames keys);

  void begin(sf::Vector2u windowSize);
  void paint(sf::RenderTarget& target);

  void fill(const sf::FloatRect& box, sf::Color colour);
  void fillRounded(const sf::FloatRect& box, float radius, sf::Color colour);
  void outline(const sf::FloatRect& box, float thickness, sf::Color colour);

  /// Draws a sprite of art/ui.svg, art/wares.svg or art/pads.svg. An unknown name gets a plain pot.
  void icon(std::string_view name, sf::Vector2f at, float scale = 1.0F,
            sf::Color tint = sf::Color::White, float degrees = 0.0F);
  bool hasIcon(std::string_view name) const { return findIcon(name).has_value(); }
  void picture(const Sprite& sprite, sf::Vector2f at, float scale = 1.0F, float opacity = 1.0F);
  /// Repeats a pattern of art/ui.svg, `period` wide, about as often as fills `width` exactly.
  void frieze(std::string_view name, float period, sf::Vector2f from, float width,
              float scale = 1.0F, sf::Color tint = sf::Color::White);

  /// Draws text and returns its width, as textWithin() does. `at.y` is half-way up the capitals.
  float text(std::string_view text, sf::Vector2f at, const TextStyle& style);
  /// Shrinks the text, and then cuts it short, to keep within `width`.
  float textWithin(float width, std::string_view text, sf::Vector2f at, TextStyle style);
  float widthOf(std::string_view text, const TextStyle& style) const {
    return lettering_.widthOf(text, style);
  }

  void setKeys(KeyNames keys) { keys_ = std::move(keys); }
  const KeyNames& keys() const { return keys_; }

 private:
  std::optional<Sprite> findIcon(std::string_view name) const;
  sf::FloatRect snapped(const sf::FloatRect& box) const;

  const SpriteSheet& sheet_;
  KeyNames keys_;
  Lettering lettering_;
  SpriteBatch shapes_;
  sf::View pixelView_;
  float scale_ = 1.0F;
};

}  // namespace anabasis
