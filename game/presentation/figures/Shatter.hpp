#pragma once

#include <array>
#include <optional>
#include <vector>

#include <SFML/Graphics/Color.hpp>

#include "core/Random.hpp"
#include "core/TileMap.hpp"
#include "core/Vec2.hpp"
#include "presentation/art/SpriteBatch.hpp"
#include "presentation/figures/FigureAnimator.hpp"

namespace anabasis {

/// A figure broken into potsherds, which tumble, bounce and fade.
class Shatter {
 public:
  static constexpr float lifeSeconds = 1.7F;

  /// Breaks the pose that `animator` is in. `floorHeight` is in tiles, and `push`, in tiles a
  /// second, is the way the last blow sends the pieces. The figure must outlive them.
  Shatter(const FigureAnimator& animator, Vec2 foot, Facing facing, float floorHeight, Vec2 push,
          Random& random);

  /// Moves the pieces, which land on an endless floor at `floorHeight`.
  void update(float seconds);
  /// Moves the pieces, which bounce off the map's rock and platforms, and sink in its rivers.
  void update(float seconds, const TileMap& map);
  void draw(SpriteBatch& batch) const;
  bool finished() const { return ageSeconds_ >= lifeSeconds; }

 private:
  /// A bare chip of the pot, with a painted band.
  struct Chip {
    std::array<sf::Vector2f, 4> corners;
    sf::Color band;
  };
  struct Piece {
    /// The part that broke off, with its transform about the piece's centre. A piece without a part
    /// is a chip.
    std::optional<PosedPart> part;
    Chip chip;
    Vec2 centre;
    Vec2 velocity;
    float turnDegrees = 0.0F;
    float spinDegreesPerSecond = 0.0F;

    void fly(float seconds);
    void landOn(float floorHeight);
  };

  void breakPart(const PosedPart& part, Random& random);
  void addChip(Vec2 centre, Random& random);
  void drawChip(SpriteBatch& batch, const Chip& chip, const sf::Transform& place,
                sf::Color fade) const;

  Palette palette_;
  float floorHeight_;
  float ageSeconds_ = 0.0F;
  std::vector<Piece> pieces_;
};

}  // namespace anabasis
