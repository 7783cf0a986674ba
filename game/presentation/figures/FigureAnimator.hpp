#pragma once

#include <optional>
#include <span>
#include <vector>

#include <SFML/Graphics/Color.hpp>
#include <SFML/Graphics/Transform.hpp>

#include "core/Vec2.hpp"
#include "presentation/art/SpriteBatch.hpp"
#include "presentation/figures/Figure.hpp"
#include "presentation/figures/FigureRequest.hpp"
#include "presentation/figures/PosePlayer.hpp"

namespace anabasis {

struct FigureLook {
  /// The strength of the white flash, from 0 to 1.
  float flash = 0.0F;
  /// A flat colour laid over the figure, as strongly as its alpha says.
  sf::Color tint = sf::Color::Transparent;
  float opacity = 1.0F;
  /// Squash and stretch about the foot point: 0.2 is a fifth shorter and as much wider, and -0.2 is
  /// a stretch.
  float squash = 0.0F;
  /// An outline round the whole figure. It shows through a figure that is not opaque.
  sf::Color rim = sf::Color::Transparent;
};

struct PosedPart {
  Sprite sprite;
  /// From the sprite's pixels to the stage.
  sf::Transform transform;
};

/// Animates and draws one creature's figure. Positions are in tiles.
class FigureAnimator {
 public:
  /// `figure` must outlive the animator.
  explicit FigureAnimator(const Figure& figure) : figure_(&figure), player_(figure.definition) {
    wear({});
  }

  void update(const FigureRequest& request, float seconds) { player_.update(request, seconds); }

  /// Shows the gear that goes with these items, and no other.
  void wear(std::span<const Name> items);

  void draw(SpriteBatch& batch, Vec2 foot, Facing facing, const FigureLook& look = {}) const;

  /// Where a bone is now. Empty if the figure has none of that name.
  std::optional<Vec2> anchor(const Name& bone, Vec2 foot, Facing facing) const;

  /// What draw() would draw, from back to front.
  std::vector<PosedPart> parts(Vec2 foot, Facing facing) const;

  const Figure& figure() const { return *figure_; }

 private:
  void drawRim(SpriteBatch& batch, const sf::Transform& body, sf::Color colour) const;
  std::optional<PosedPart> partOn(std::size_t bone, const sf::Transform& body) const;

  const Figure* figure_;
  PosePlayer player_;
  /// What is drawn for each of the figure's sprites.
  std::vector<std::optional<std::size_t>> drawn_;
};

}  // namespace anabasis
