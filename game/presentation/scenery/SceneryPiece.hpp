#pragma once

#include <cstdint>
#include <memory>

#include "data/Fields.hpp"
#include "presentation/art/ArtLibrary.hpp"
#include "presentation/scenery/Mosaic.hpp"
#include "presentation/scenery/SceneryView.hpp"

namespace anabasis {

/// One sprite of a prop or of a backdrop layer, with its place and the way it moves.
struct SceneryPiece {
  enum class Motion : std::uint8_t { Still, Flame, Glow, Sway, Turn };

  std::shared_ptr<const Mosaic> picture;
  Vec2 at;
  float scale = 1.0F;
  bool flipped = false;
  Motion motion = Motion::Still;
  /// Whether the piece's colours multiply the sky's, so that white is the sky itself.
  bool shaded = false;
  /// Whether the piece is shifted by fractions of a pixel.
  bool glides = false;
  /// The piece's picture from SceneryCopies, which is drawn in place of `picture`.
  std::shared_ptr<const Mosaic> copy;
  /// Whether `copy` has a texel for each pixel of the screen.
  bool isStamp = false;

  bool keepsToPixels() const {
    return !glides && (motion == Motion::Still || motion == Motion::Glow);
  }
  /// The piece's place on the stage, to the nearest half pixel.
  [[deprecated("use SceneryView::snapped")]] sf::Vector2f stampedAt() const;

  /// Reads "sprite", "at", "scale", "flipped" and "motion".
  static SceneryPiece read(Fields& fields, const SpriteSheet& sheet, bool shaded);

  /// Adds the piece `shift` tiles from its place, if that is in view. Fire is never shaded by the
  /// sky.
  void addTo(SpriteBatch& batch, const SceneryView& view, Vec2 shift = {}) const;
};

/// Reads {"figure": colour, "incision": colour}: the two colours in which to paint a sheet.
Palette readSheetColours(const Value& colours);

}  // namespace anabasis
