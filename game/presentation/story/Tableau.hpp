#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <SFML/Graphics/RenderTarget.hpp>

#include "data/Fields.hpp"
#include "presentation/figures/FigureAnimator.hpp"
#include "presentation/figures/FigureLibrary.hpp"

namespace anabasis {

/// One painted panel of a story: sprites and figures before a region's sky. It is measured in tiles
/// from its bottom left, and drawn twice as large as a level.
class Tableau {
 public:
  static constexpr Vec2 size{13.0F, 4.8F};
  static constexpr float zoom = 2.0F;

  /// Reads "region" and "pieces". Both libraries must outlive the tableau.
  Tableau(Fields& fields, ArtLibrary& art, FigureLibrary& figures);

  void update(float seconds);
  void rewind() { seconds_ = 0.0F; }
  /// Fills `viewport`, given in fractions of the target, and leaves the target's view as it was.
  void draw(sf::RenderTarget& target, sf::FloatRect viewport);

 private:
  struct Piece {
    Sprite sprite;
    /// If set, the sprite is painted in this one colour, as a far-off thing.
    std::optional<sf::Color> silhouette;
    /// A figure to draw in place of the sprite.
    std::optional<FigureAnimator> figure;
    FigureRequest request;
    Vec2 from;
    Vec2 to;
    float travelSeconds = 1.0F;
    float scale = 1.0F;
    float degrees = 0.0F;
    bool flipped = false;
  };

  Piece readPiece(const Value& object, ArtLibrary& art, FigureLibrary& figures) const;
  void add(const Piece& piece);

  Palette palette_;
  std::vector<Piece> pieces_;
  SpriteBatch batch_;
  float seconds_ = 0.0F;
};

/// Reads an object that has only a tableau's keys. A null value gives none.
std::unique_ptr<Tableau> readTableau(const Value& object, ArtLibrary& art, FigureLibrary& figures);

}  // namespace anabasis
