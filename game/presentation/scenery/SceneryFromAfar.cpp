// How Scenery draws a view of more than one screen, for the inspector's free camera.

#include <algorithm>

#include "presentation/art/Ink.hpp"
#include "presentation/scenery/Fade.hpp"
#include "presentation/scenery/Scenery.hpp"
#include "presentation/scenery/StageBox.hpp"

namespace anabasis {
namespace {

/// A change that comes on as the view widens, between two widths in screens.
struct Widening {
  float begins;
  float ends;

  float shareAt(const Box& visible) const {
    const float screens = visible.size().x * pixelsPerTile / stageWidth;
    return std::clamp((screens - begins) / (ends - begins), 0.0F, 1.0F);
  }
};

constexpr Widening toPlainSky{1.0F, 1.9F};
constexpr Widening toChart{2.5F, 3.5F};
/// Further off they are specks, and a large map has thousands.
constexpr Widening toNoProps{15.0F, 20.0F};

}  // namespace

void Scenery::drawBehindFromAfar(sf::RenderTarget& target, const Box& visible, float seconds) {
  const Box map = terrain_.tiles().bounds();
  const float plainness = toPlainSky.shareAt(visible);
  prepareFor(target);
  batch_.clear();
  batch_.addRectangle(stageRectangleOf(visible.grown(1.0F)), places_.sky().skyTop);
  places_.addSkies(batch_, map);
  target.draw(batch_);
  if (plainness < 1.0F) {
    // The backdrop is made for one screen, so it keeps its size, as far things do.
    const Box screen = Box::around(visible.centre(), halfStageInTiles);
    const sf::View wide = target.getView();
    sf::View lens = wide;
    lens.setSize(stageWidth, stageHeight);
    target.setView(lens);
    batch_.clear();
    places_.addBackdrop(batch_, viewOf(target, screen, screen.grown(1.0F), seconds));
    fadeSince(batch_, 0, 1.0F - plainness);
    target.draw(batch_);
    target.setView(wide);
  }

  if (const float opacity = 1.0F - toNoProps.shareAt(visible); opacity > 0.0F) {
    batch_.clear();
    SceneryView view = viewOf(target, visible, visible, seconds);
    for (const SceneryPiece& piece : props_) {
      if (plainness > 0.5F) {
        view.light = places_.plainLightAt(piece.at + Vec2{0.0F, 0.5F}, map);
      }
      piece.addTo(batch_, view);
    }
    fadeSince(batch_, 0, opacity);
    target.draw(batch_);
  }
}

void Scenery::drawTerrainFromAfar(sf::RenderTarget& target, const Box& visible, float seconds) {
  const float flatness = toChart.shareAt(visible);
  if (flatness < 1.0F) {
    drawTerrain(target, visible, seconds);
  }
  if (flatness > 0.0F) {
    if (!chart_) {
      chart_ = std::make_unique<TerrainChart>(terrain_.tiles(), places_.own().terrain);
    }
    chart_->draw(target, flatness);
  }
}

void Scenery::drawOutsideOfMap(sf::RenderTarget& target, const Box& visible) {
  const Box all = visible.grown(visible.size().x);
  const Box map{all.nearestTo({}), all.nearestTo(terrain_.tiles().bounds().max)};
  batch_.clear();
  for (const Box& side :
       {Box{all.min, {map.min.x, all.max.y}}, Box{{map.max.x, all.min.y}, all.max},
        Box{{map.min.x, all.min.y}, {map.max.x, map.min.y}},
        Box{{map.min.x, map.max.y}, {map.max.x, all.max.y}}}) {
    batch_.addRectangle(stageRectangleOf(side),
                        ink::faded(ink::umber, toPlainSky.shareAt(visible)));
  }
  target.draw(batch_);
}

}  // namespace anabasis
