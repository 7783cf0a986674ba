#include "presentation/scenery/Scenery.hpp"

#include <cmath>
#include <map>
#include <utility>

#include "presentation/scenery/FixturePainter.hpp"
#include "presentation/scenery/RiverPainter.hpp"
#include "presentation/scenery/RockPainter.hpp"

namespace anabasis {
namespace {

/// Covers the shift of nudgeOntoPixels(), and ornament that overhangs its cell.
constexpr float viewMarginTiles = 0.25F;
/// Copying takes longer than a frame, so it waits until a window is no longer being resized.
constexpr int framesToSettle = 20;
constexpr float leastCopiedZoom = 0.25F;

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

/// The screen's pixels to a stage pixel, through the target's view.
float zoomOfView(const sf::RenderTarget& target) {
  const sf::View& view = target.getView();
  return static_cast<float>(std::max(target.getViewport(view).width, 1)) / view.getSize().x;
}

}  // namespace

Scenery::Scenery(ArtLibrary& art, TileMap tiles, std::string_view region,
                 std::span<const SceneryDecor> decor, std::span<const LevelRoom> rooms)
    : art_(art), terrain_(tiles, rooms), places_(art, region, rooms) {
  const TerrainShape whole{std::move(tiles)};
  std::map<std::size_t, PropCatalogue> catalogues;
  for (const SceneryDecor& item : decor) {
    // A prop's foot is on the edge of its room, or a little into the floor.
    const std::size_t place = places_.indexAt(item.foot + Vec2{0.0F, 0.5F});
    const RegionLook& look = places_.looks()[place];
    const std::vector<SceneryPiece> pieces =
        catalogues.try_emplace(place, art, look.propColours, look.propsShaded)
            .first->second.place(item, whole);
    props_.insert(props_.end(), pieces.begin(), pieces.end());
  }
}

void Scenery::advance(std::optional<std::size_t> room, const std::vector<bool>& seen,
                      float seconds) {
  places_.advance(room, seconds);
  terrain_.advance(seen, seconds);
}

std::vector<SceneryPiece*> Scenery::allPieces() {
  std::vector<SceneryPiece*> pieces;
  const auto gather = [&pieces](std::span<SceneryPiece> more) {
    for (SceneryPiece& piece : more) {
      pieces.push_back(&piece);
    }
  };
  gather(props_);
  for (RegionLook& look : places_.looks()) {
    for (const std::span layers : {look.backdrop.layers(), std::span{look.foreground}}) {
      for (BackdropLayer& layer : layers) {
        gather(layer.pieces());
      }
    }
  }
  return pieces;
}

void Scenery::prepareFor(const sf::RenderTarget& target) {
  const float zoom = std::max(stageScaleIn(target.getSize()), leastCopiedZoom);
  framesAtWindowZoom_ = zoom == std::exchange(windowZoom_, zoom)
                            ? std::min(framesAtWindowZoom_ + 1, framesToSettle)
                            : 0;
  if (!copies_ || (!copies_->fit(zoom) && framesAtWindowZoom_ == framesToSettle)) {
    // The old ones go first, or both would be held at once.
    copies_.reset();
    copies_ = std::make_unique<SceneryCopies>(art_, places_.own().terrain, allPieces(), zoom);
  }
  copies_->filterFor(zoomOfView(target));
}

void Scenery::drawBehind(sf::RenderTarget& target, const Box& visible, float seconds) {
  const Box reach = visible.grown(viewMarginTiles);
  openings_ = {stageRectangleOf(reach)};
  drawDistance(target, visible, reach, seconds);
}

void Scenery::drawBehindRock(sf::RenderTarget& target, const Box& visible, float seconds) {
  Box reach = visible.grown(viewMarginTiles);
  reach.max.y -= skippedTop_ / pixelsPerTile;
  const Box opening = terrain_.shape()
                          .openingIn(reach)
                          .value_or(Box{visible.min, visible.min})
                          .grown(viewMarginTiles);
  openings_.clear();
  for (const Box& box : terrain_.shape().openingsIn(reach)) {
    openings_.push_back(stageRectangleOf(box));
  }
  drawDistance(target, visible, opening, seconds);
}

SceneryView Scenery::viewOf(const sf::RenderTarget& target, const Box& visible, const Box& opening,
                            float seconds) const {
  const sf::Vector2f nudge = nudgeOntoPixels(target);
  return {.visible = visible,
          .opening = opening,
          .light = {places_.sky(), visible},
          .seconds = seconds,
          .nudge = Vec2{nudge.x, -nudge.y} * (1.0F / pixelsPerTile),
          .zoom = zoomOfView(target)};
}

const TerrainStyle& Scenery::terrainStyle() const {
  return copies_ ? copies_->terrain() : places_.own().terrain;
}

void Scenery::drawDistance(sf::RenderTarget& target, const Box& visible, const Box& opening,
                           float seconds) {
  prepareFor(target);
  const sf::Vector2f nudge = nudgeOntoPixels(target);
  const SceneryView view = viewOf(target, visible, opening, seconds);
  batch_.clear();
  places_.addBackdrop(batch_, view);
  drawInOpenings(target, nudge);

  batch_.clear();
  for (const SceneryPiece& piece : props_) {
    piece.addTo(batch_, view);
  }
  places_.addVignette(batch_, visible);
  drawInOpenings(target, nudge);
}

void Scenery::drawInOpenings(sf::RenderTarget& target, sf::Vector2f nudge) {
  batch_.trimTo(openings_);
  target.draw(batch_, sf::Transform{}.translate(nudge));
}

void Scenery::drawTerrain(sf::RenderTarget& target, const Box& visible, float seconds) {
  const TerrainStyle& style = terrainStyle();
  const CellWindow cells{visible.grown(viewMarginTiles)};
  batch_.clear();
  paintRivers(batch_, terrain_.shape(), style.river, cells, seconds);
  paintFixtures(batch_, terrain_.shape(), style, cells);
  paintRock(batch_, terrain_.shape(), style, cells);
  batch_.endPass();
  target.draw(batch_, sf::Transform{}.translate(nudgeOntoPixels(target)));
}

void Scenery::drawInFront(sf::RenderTarget& target, const Box& visible, float seconds) {
  const Box reach = visible.grown(viewMarginTiles);
  batch_.clear();
  terrain_.addCovers(batch_, terrainStyle(), reach);
  places_.addForeground(batch_, viewOf(target, visible, reach, seconds));
  target.draw(batch_, sf::Transform{}.translate(nudgeOntoPixels(target)));
}

void Scenery::addFlood(SpriteBatch& batch, const Box& flood, const Box& visible,
                       float seconds) const {
  paintFlood(batch, terrain_.shape(), terrainStyle().river, flood, visible, seconds);
}

}  // namespace anabasis
