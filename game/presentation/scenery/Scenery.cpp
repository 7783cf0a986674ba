#include "presentation/scenery/Scenery.hpp"

#include <cmath>

#include "presentation/scenery/FixturePainter.hpp"
#include "presentation/scenery/RiverPainter.hpp"
#include "presentation/scenery/RockPainter.hpp"

namespace anabasis {
namespace {

/// Covers the shift of nudgeOntoPixels(), and ornament that overhangs its cell.
constexpr float viewMarginTiles = 0.25F;

/// Moves the level by less than a pixel, onto the screen's own grid. Every line then keeps its
/// exact pixels while the camera glides, and so cannot shimmer.
sf::Vector2f nudgeOntoPixels(const sf::RenderTarget& target) {
  const sf::View& view = target.getView();
  const sf::IntRect screen = target.getViewport(view);
  const auto nudge = [](double centre, double size, int screenPixels) {
    const double zoom = std::max(screenPixels, 1) / size;
    const double edge = (centre - size / 2) * zoom;
    return static_cast<float>((edge - std::round(edge) + gridBias) / zoom);
  };
  return {nudge(view.getCenter().x, view.getSize().x, screen.width),
          nudge(view.getCenter().y, view.getSize().y, screen.height)};
}

bool isUnscaled(const sf::RenderTarget& target) {
  const sf::FloatRect screen{target.getViewport(target.getView())};
  return target.getView().getSize() == sf::Vector2f{screen.width, screen.height};
}

}  // namespace

Scenery::Scenery(ArtLibrary& art, TileMap tiles, std::string_view region,
                 std::span<const SceneryDecor> decor)
    : art_(art), shape_(std::move(tiles)), look_(RegionLook::load(art, region)) {
  PropCatalogue catalogue{art, look_.propColours, look_.propsShaded};
  for (const SceneryDecor& item : decor) {
    const std::vector<SceneryPiece> pieces = catalogue.place(item, shape_);
    props_.insert(props_.end(), pieces.begin(), pieces.end());
  }
}

void Scenery::prepareFor(const sf::RenderTarget& target) {
  usesCopies_ = isUnscaled(target);
  if (usesCopies_ && !copies_) {
    std::vector<SceneryPiece*> pieces;
    for (SceneryPiece& piece : props_) {
      pieces.push_back(&piece);
    }
    for (BackdropLayer& layer : look_.backdrop.layers()) {
      for (SceneryPiece& piece : layer.pieces()) {
        pieces.push_back(&piece);
      }
    }
    copies_ = std::make_unique<const SceneryCopies>(art_, look_.terrain, std::move(pieces));
  } else if (!usesCopies_ && copies_) {
    copies_->makeTexturesOfSheets();
  }
}

void Scenery::drawBehind(sf::RenderTarget& target, const Box& visible, float seconds) {
  const Box reach = visible.grown(viewMarginTiles);
  openings_ = {stageRectangleOf(reach)};
  drawDistance(target, visible, reach, seconds);
}

void Scenery::drawBehindRock(sf::RenderTarget& target, const Box& visible, float seconds) {
  const Box reach = visible.grown(viewMarginTiles);
  const Box opening =
      shape_.openingIn(reach).value_or(Box{visible.min, visible.min}).grown(viewMarginTiles);
  openings_.clear();
  for (const Box& box : shape_.openingsIn(reach)) {
    openings_.push_back(stageRectangleOf(box));
  }
  drawDistance(target, visible, opening, seconds);
}

void Scenery::drawDistance(sf::RenderTarget& target, const Box& visible, const Box& opening,
                           float seconds) {
  prepareFor(target);
  const sf::Vector2f nudge = nudgeOntoPixels(target);
  const SceneryView view{.visible = visible,
                         .opening = opening,
                         .light = {look_.palette, visible},
                         .seconds = seconds,
                         .nudge = Vec2{nudge.x, -nudge.y} * (1.0F / pixelsPerTile),
                         .usesCopies = usesCopies_};
  batch_.clear();
  look_.backdrop.addTo(batch_, view);
  drawInOpenings(target, nudge);

  batch_.clear();
  for (const SceneryPiece& piece : props_) {
    piece.addTo(batch_, view);
  }
  look_.backdrop.addVignette(batch_, visible);
  drawInOpenings(target, nudge);
}

void Scenery::drawInOpenings(sf::RenderTarget& target, sf::Vector2f nudge) {
  batch_.trimTo(openings_);
  target.draw(batch_, sf::Transform{}.translate(nudge));
}

void Scenery::drawTerrain(sf::RenderTarget& target, const Box& visible, float seconds) {
  prepareFor(target);
  const TerrainStyle& style = usesCopies_ ? copies_->terrain() : look_.terrain;
  const CellWindow cells{visible.grown(viewMarginTiles)};
  batch_.clear();
  paintRivers(batch_, shape_, style.river, cells, seconds);
  paintFixtures(batch_, shape_, style, cells);
  paintRock(batch_, shape_, style, cells);
  target.draw(batch_, sf::Transform{}.translate(nudgeOntoPixels(target)));
}

}  // namespace anabasis
