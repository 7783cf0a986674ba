#include "presentation/scenery/SceneryCopies.hpp"

#include <algorithm>
#include <cmath>

#include "presentation/art/Stage.hpp"
#include "presentation/art/Stamp.hpp"

namespace anabasis {
namespace {

/// Each new scale makes another stamp. Past this many texels, pieces share one cut-out of each
/// sprite.
constexpr std::size_t mostStampedTexels = 12'000'000;
/// Magnified further, a sprite has too few texels for a stamp to be any quicker.
constexpr float largestStampedScale = 3.0F;
/// llvmpipe filters more slowly where it might read past a texture's edge.
constexpr unsigned cutOutMargin = 8;

sf::Vector2f phaseOf(sf::Vector2f point) {
  return {point.x - std::floor(point.x), point.y - std::floor(point.y)};
}

}  // namespace

SceneryCopies::SceneryCopies(ArtLibrary& art, TerrainStyle terrain,
                             std::vector<SceneryPiece*> pieces)
    : terrain_(std::move(terrain)) {
  copyTerrain();
  art.release(*terrain_.corner.sheet);
  const auto sheetOf = [](const SceneryPiece* piece) { return piece->picture->whole().sheet; };
  while (!pieces.empty()) {
    const SpriteSheet* sheet = sheetOf(pieces.front());
    for (SceneryPiece* piece : pieces) {
      if (sheetOf(piece) == sheet) {
        copy(*piece);
      }
    }
    std::erase_if(pieces, [&](const SceneryPiece* piece) { return sheetOf(piece) == sheet; });
    art.release(*sheet);
  }
  known_.clear();
}

void SceneryCopies::makeTexturesOfSheets() const {
  for (const SpriteSheet* sheet : sheets_) {
    sheet->texture();
  }
}

void SceneryCopies::copyTerrain() {
  std::vector<TerrainBand*> bands{&terrain_.floor, &terrain_.ceiling, &terrain_.wall,
                                  &terrain_.ledge, &terrain_.ladder};
  for (RockCourse& course : terrain_.courses) {
    bands.insert(bands.end(), {&course.band, &course.cramped});
  }
  for (TerrainBand* band : bands) {
    band->sprite = stampOf(band->sprite, 1.0F, {})->whole();
  }
  for (Sprite* sprite : {&terrain_.floorCorner, &terrain_.corner, &terrain_.ledgeEnd,
                         &terrain_.ledgeBracket, &terrain_.spikes}) {
    *sprite = stampOf(*sprite, 1.0F, phaseOf(toStage({0.5F, 0.5F})))->whole();
  }
}

void SceneryCopies::copy(SceneryPiece& piece) {
  const Sprite& sprite = piece.picture->whole();
  piece.isStamp =
      piece.keepsToPixels() && piece.scale <= largestStampedScale && texels_ < mostStampedTexels;
  piece.copy = piece.isStamp ? stampOf(sprite, piece.flipped ? -piece.scale : piece.scale,
                                       phaseOf(piece.stampedAt()))
                             : cutOutOf(sprite);
}

std::shared_ptr<const Mosaic> SceneryCopies::stampOf(const Sprite& sprite, float scale,
                                                     sf::Vector2f phase) {
  auto& known =
      known_[{sprite.sheet, sprite.texels.left, sprite.texels.top, scale, phase.x, phase.y}];
  if (!known) {
    const Stamp stamp{sprite, sprite.sheet->image(), {scale, std::abs(scale)}, phase};
    known = keep({sprite.sheet, {{}, sf::Vector2f{stamp.image.getSize()}}, stamp.bounds},
                 stamp.image, false);
  }
  return known;
}

std::shared_ptr<const Mosaic> SceneryCopies::cutOutOf(const Sprite& sprite) {
  auto& known = known_[{sprite.sheet, sprite.texels.left, sprite.texels.top, 0.0F, 0.0F, 0.0F}];
  if (!known) {
    const sf::IntRect texels{sprite.texels};
    sf::Image image;
    image.create(static_cast<unsigned>(texels.width) + 2 * cutOutMargin,
                 static_cast<unsigned>(texels.height) + 2 * cutOutMargin, sf::Color::Transparent);
    image.copy(sprite.sheet->image(), cutOutMargin, cutOutMargin, texels);
    Sprite moved = sprite;
    moved.texels.left = moved.texels.top = cutOutMargin;
    known = keep(moved, image, true);
  }
  return known;
}

std::shared_ptr<const Mosaic> SceneryCopies::keep(Sprite sprite, const sf::Image& image,
                                                  bool smooth) {
  sf::Texture& texture = textures_.emplace_back();
  sprite.sheet->upload(image, texture);
  texture.setSmooth(smooth);
  sprite.copy = &texture;
  sheets_.insert(sprite.sheet);
  texels_ += std::size_t{image.getSize().x} * image.getSize().y;
  return std::make_shared<const Mosaic>(sprite, image);
}

}  // namespace anabasis
