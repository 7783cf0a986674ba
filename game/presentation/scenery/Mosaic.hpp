#pragma once

#include <vector>

#include <SFML/Graphics/Image.hpp>

#include "presentation/art/SpriteBatch.hpp"

namespace anabasis {

/// A large sprite cut into rectangles, so that its empty parts are not drawn and its plain parts
/// are drawn without a texture. In software OpenGL a textured pixel costs about five flat ones.
class Mosaic {
 public:
  /// Cuts up a sprite. `sheetImage` is the image of the sprite's sheet.
  Mosaic(const Sprite& sprite, const sf::Image& sheetImage);
  /// Reads the sprite's sheet only if it is drawn, so that a level need not hold all its sheets at
  /// once.
  explicit Mosaic(const Sprite& sprite) : whole_(sprite) {}

  /// Makes it draw from `texture`, and returns the image to put there. Unless `keepsWhole`, that
  /// may hold only the textured parts, and whole() must not be drawn afterwards.
  sf::Image repack(const sf::Image& sheetImage, const sf::Texture* texture, bool keepsWhole);

  const Sprite& whole() const { return whole_; }

  /// Adds what falls in `window`, on the stage. The transform must keep the sprite upright.
  void addTo(SpriteBatch& batch, const sf::Transform& transform, const sf::FloatRect& window) const;

 private:
  struct FlatPatch {
    sf::FloatRect bounds;
    sf::Color colour;
  };

  void cutFrom(const sf::Image& sheetImage) const;

  Sprite whole_;
  mutable bool isCut_ = false;
  mutable std::vector<FlatPatch> flat_;
  mutable std::vector<Sprite> textured_;
};

}  // namespace anabasis
