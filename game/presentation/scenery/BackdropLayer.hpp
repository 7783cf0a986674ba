#pragma once

#include <vector>

#include "core/Box.hpp"
#include "presentation/scenery/SceneryPiece.hpp"

namespace anabasis {

/// One plane of the backdrop or the foreground. Its coordinates are tiles from the bottom left of a
/// view whose own bottom left is at the map's.
class BackdropLayer {
 public:
  BackdropLayer(const Value& definition, ArtLibrary& art);

  void addTo(SpriteBatch& batch, const SceneryView& view) const;
  std::span<SceneryPiece> pieces() { return pieces_; }

 private:
  /// A flat shape, filled from a skyline down to `base`.
  struct Mass {
    std::vector<Vec2> skyline;
    float base = 0.0F;
    sf::Color colour;
  };

  /// Whether the layer must move by fractions of a pixel, or its steps would show.
  bool glides() const;
  Vec2 originIn(const SceneryView& view) const;
  static Mass readMass(const Value& definition);
  static void addMass(SpriteBatch& batch, const Mass& mass, Vec2 shift, const Box& opening);

  Vec2 parallax_;
  Vec2 repeat_;
  float driftTilesPerSecond_ = 0.0F;
  bool shaded_ = false;
  std::vector<Mass> masses_;
  std::vector<SceneryPiece> pieces_;
};

}  // namespace anabasis
