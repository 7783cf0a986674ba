#pragma once

#include <cstdint>
#include <memory>

#include "data/Fields.hpp"
#include "presentation/art/ArtLibrary.hpp"
#include "presentation/scenery/Mosaic.hpp"

namespace anabasis {

/// One sprite of a prop or of a backdrop layer, with its place and the way it moves.
struct SceneryPiece {
  enum class Motion : std::uint8_t { Still, Flame, Glow, Sway, Turn };

  std::shared_ptr<const Mosaic> picture;
  Vec2 at;
  float scale = 1.0F;
  bool flipped = false;
  Motion motion = Motion::Still;

  /// Reads "sprite", "at", "scale", "flipped" and "motion".
  static SceneryPiece read(Fields& fields, const SpriteSheet& sheet);

  /// Draws it `shift` tiles from its place, unless that is outside `window`, on the stage.
  void addTo(SpriteBatch& batch, Vec2 shift, const sf::FloatRect& window, float seconds) const;
};

/// Reads {"figure": colour, "incision": colour}: the two colours in which to paint a sheet.
Palette readSheetColours(const Value& colours);

}  // namespace anabasis
