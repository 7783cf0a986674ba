#include "presentation/scenery/SceneryCopies.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "presentation/art/AtlasFormat.hpp"
#include "presentation/art/Stamp.hpp"

namespace anabasis {
namespace {

/// Each new scale makes another copy. Past this many texels, pieces share one of each sprite.
constexpr std::size_t mostResampledTexels = 20'000'000;
/// With fewer, filtering would blur a piece more between two pixels than on one, and it would
/// pulse.
constexpr float filteredTexelsPerPixel = 1.3F;

}  // namespace

SceneryCopies::SceneryCopies(ArtLibrary& art, TerrainStyle terrain,
                             std::vector<SceneryPiece*> pieces, float zoom)
    : terrain_(std::move(terrain)), zoom_(zoom) {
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

bool SceneryCopies::fit(float zoom) const {
  return std::abs(zoom - zoom_) * stageWidth <= 1.0F;
}

void SceneryCopies::filterFor(float zoom) {
  const bool filters = !fit(zoom);
  if (std::exchange(filtersStamps_, filters) == filters) {
    return;
  }
  for (sf::Texture& stamp : stamps_) {
    stamp.setSmooth(filters);
  }
}

void SceneryCopies::copyTerrain() {
  std::vector<Sprite*> sprites{&terrain_.floor.sprite,  &terrain_.ceiling.sprite,
                               &terrain_.wall.sprite,   &terrain_.ledge.sprite,
                               &terrain_.ladder.sprite, &terrain_.floorCorner,
                               &terrain_.corner,        &terrain_.ledgeEnd,
                               &terrain_.ledgeBracket,  &terrain_.spikes};
  for (RockCourse& course : terrain_.courses) {
    sprites.insert(sprites.end(), {&course.band.sprite, &course.cramped.sprite});
  }
  for (Sprite* sprite : sprites) {
    *sprite = copyOf(*sprite, recipeFor(1.0F, true, true))->whole();
  }
}

void SceneryCopies::copy(SceneryPiece& piece) {
  const Recipe recipe =
      recipeFor(piece.scale, piece.keepsToPixels(), piece.motion != SceneryPiece::Motion::Still);
  piece.isStamp = recipe.isStamp;
  piece.copy = copyOf(piece.picture->whole(), recipe);
}

SceneryCopies::Recipe SceneryCopies::recipeFor(float scale, bool keepsToPixels,
                                               bool isWhole) const {
  const float wanted = zoom_ * scale * (keepsToPixels ? 1.0F : filteredTexelsPerPixel);
  const bool isResampled = wanted <= texelsPerPixel && texels_ < mostResampledTexels;
  return {isResampled ? wanted : texelsPerPixel, isResampled && keepsToPixels, isWhole};
}

std::shared_ptr<const Mosaic> SceneryCopies::copyOf(const Sprite& sprite, Recipe recipe) {
  auto& known = known_[{sprite.sheet, sprite.texels.left, sprite.texels.top, recipe.density,
                        recipe.isStamp, recipe.isWhole}];
  if (known) {
    return known;
  }
  const float scale = recipe.density;
  const Stamp stamp{sprite, sprite.sheet->image(), {scale, scale}, {}};
  sf::Texture& texture = (recipe.isStamp ? stamps_ : filtered_).emplace_back();
  const sf::FloatRect bounds =
      sf::Transform{}.scale(1 / scale, 1 / scale).transformRect(stamp.bounds);
  Mosaic mosaic{{sprite.sheet, {{}, sf::Vector2f{stamp.image.getSize()}}, bounds}, stamp.image};
  sprite.sheet->upload(mosaic.repack(stamp.image, &texture, recipe.isWhole), texture);
  known = std::make_shared<const Mosaic>(std::move(mosaic));
  texture.setSmooth(!recipe.isStamp);
  texels_ += std::size_t{texture.getSize().x} * texture.getSize().y;
  return known;
}

}  // namespace anabasis
