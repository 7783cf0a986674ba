#include "presentation/figures/Shatter.hpp"

#include <algorithm>
#include <cmath>

#include "presentation/art/Stage.hpp"

namespace anabasis {
namespace {

constexpr float sherdPixels = 17.0F;
constexpr float sherdGravity = 30.0F;
constexpr float sherdBounce = 0.38F;
constexpr float sherdGrip = 0.6F;
/// How far above the floor the centre of a lying piece is, in tiles.
constexpr float sherdRestHeight = 0.08F;
constexpr float sherdFadeSeconds = 0.5F;

int sherdsAcross(float pixels) {
  return std::max(1, static_cast<int>(std::lround(pixels / sherdPixels)));
}

}  // namespace

Shatter::Shatter(const FigureAnimator& animator, Vec2 foot, Facing facing, float floorHeight,
                 Vec2 push, Random& random)
    : palette_(animator.figure().palette), floorHeight_(floorHeight) {
  for (const PosedPart& part : animator.parts(foot, facing)) {
    breakPart(part, random);
  }
  Vec2 middle;
  for (const Piece& piece : pieces_) {
    middle += piece.centre * (1.0F / static_cast<float>(pieces_.size()));
  }
  for (Piece& piece : pieces_) {
    const Vec2 scatter{random.between(-1.8F, 1.8F), random.between(2.0F, 6.5F)};
    piece.velocity = normalized(piece.centre - middle) * random.between(1.0F, 4.0F) + scatter +
                     push * random.between(0.4F, 1.0F);
    piece.spinDegreesPerSecond = random.between(-620.0F, 620.0F);
  }
}

void Shatter::breakPart(const PosedPart& part, Random& random) {
  const sf::FloatRect& bounds = part.sprite.bounds;
  const int columns = sherdsAcross(bounds.width);
  const int rows = sherdsAcross(bounds.height);
  const sf::Vector2f size{bounds.width / static_cast<float>(columns),
                          bounds.height / static_cast<float>(rows)};
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const sf::Vector2f corner{bounds.left + size.x * static_cast<float>(column),
                                bounds.top + size.y * static_cast<float>(row)};
      const sf::Vector2f onStage = part.transform.transformPoint(corner + size / 2.0F);
      const Vec2 centre{onStage.x / pixelsPerTile, -onStage.y / pixelsPerTile};
      const PosedPart sherd{part.sprite.cropped({corner, size}),
                            sf::Transform{}.translate(-onStage) * part.transform};
      pieces_.push_back({.part = sherd, .centre = centre});
      if (random.chance(0.4F)) {
        addChip(centre, random);
      }
    }
  }
}

void Shatter::addChip(Vec2 centre, Random& random) {
  Chip chip{.band = random.chance(0.6F) ? palette_.incision : palette_.ivory};
  float degrees = random.between(0.0F, 360.0F);
  for (sf::Vector2f& corner : chip.corners) {
    corner = toStage(turned({random.between(0.07F, 0.19F), 0.0F}, degrees));
    degrees += random.between(70.0F, 105.0F);
  }
  pieces_.push_back({.chip = chip, .centre = centre});
}

void Shatter::Piece::fly(float seconds) {
  velocity.y -= sherdGravity * seconds;
  centre += velocity * seconds;
  turnDegrees += spinDegreesPerSecond * seconds;
}

void Shatter::Piece::landOn(float floorHeight) {
  const float restHeight = floorHeight + sherdRestHeight;
  if (centre.y < restHeight && velocity.y < 0.0F) {
    centre.y = restHeight;
    velocity = {velocity.x * sherdGrip, -velocity.y * sherdBounce};
    spinDegreesPerSecond *= sherdGrip;
  }
}

void Shatter::update(float seconds) {
  ageSeconds_ += seconds;
  for (Piece& piece : pieces_) {
    piece.fly(seconds);
    piece.landOn(floorHeight_);
  }
}

void Shatter::update(float seconds, const TileMap& map) {
  ageSeconds_ += seconds;
  for (Piece& piece : pieces_) {
    const Vec2 before = piece.centre;
    piece.fly(seconds);
    if (map.at({piece.centre.x, before.y}) == Tile::Solid) {
      piece.centre.x = before.x;
      piece.velocity.x *= -sherdBounce;
    }
    if (piece.velocity.y > 0.0F && map.at(piece.centre) == Tile::Solid) {
      piece.centre.y = before.y;
      piece.velocity.y = 0.0F;
    }
    const int column = TileMap::cellOf(piece.centre.x);
    for (int top = TileMap::cellOf(before.y); top >= TileMap::cellOf(piece.centre.y); --top) {
      if (map.at(column, top - 1) == Tile::Solid || map.isOneWay(column, top - 1)) {
        piece.landOn(static_cast<float>(top));
      }
    }
  }
  // A spear or a wing may have been in a wall from the start.
  std::erase_if(pieces_, [&](const Piece& piece) {
    return map.at(piece.centre) == Tile::River || map.at(piece.centre) == Tile::Solid;
  });
}

void Shatter::draw(SpriteBatch& batch) const {
  const float left = std::clamp((lifeSeconds - ageSeconds_) / sherdFadeSeconds, 0.0F, 1.0F);
  const sf::Color fade{255, 255, 255, static_cast<sf::Uint8>(255.0F * left)};
  const auto placeOf = [](const Piece& piece) {
    return sf::Transform{}.translate(toStage(piece.centre)).rotate(piece.turnDegrees);
  };
  // Two passes keep the batch from changing texture at every piece.
  for (const Piece& piece : pieces_) {
    if (!piece.part) {
      drawChip(batch, piece.chip, placeOf(piece), fade);
    }
  }
  for (const Piece& piece : pieces_) {
    if (piece.part) {
      batch.add(piece.part->sprite, placeOf(piece) * piece.part->transform, fade);
    }
  }
}

void Shatter::drawChip(SpriteBatch& batch, const Chip& chip, const sf::Transform& place,
                       sf::Color fade) const {
  const auto addBand = [&](float from, float to, sf::Color colour) {
    const auto along = [&](std::size_t start, std::size_t end, float fraction) {
      const sf::Vector2f point =
          chip.corners[start] + (chip.corners[end] - chip.corners[start]) * fraction;
      return sf::Vertex{place.transformPoint(point), colour * fade};
    };
    batch.addQuad({along(0, 3, from), along(1, 2, from), along(1, 2, to), along(0, 3, to)});
  };
  addBand(0.0F, 0.3F, palette_.red);
  addBand(0.3F, 0.45F, chip.band);
  addBand(0.45F, 1.0F, palette_.figure);
}

}  // namespace anabasis
