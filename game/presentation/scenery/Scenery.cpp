#include "presentation/scenery/Scenery.hpp"

#include <cmath>

#include "presentation/scenery/FixturePainter.hpp"
#include "presentation/scenery/RiverPainter.hpp"
#include "presentation/scenery/RockPainter.hpp"

namespace anabasis {
namespace {

/// Covers the nudge below, and ornament that overhangs its cell.
constexpr float viewMarginTiles = 0.25F;

/// Moves the level by less than a pixel, onto the screen's own grid. Every line then keeps its
/// exact pixels while the camera glides, and so cannot shimmer.
sf::Transform nudgeOntoPixels(const sf::RenderTarget& target) {
  const sf::View& view = target.getView();
  const sf::IntRect screen = target.getViewport(view);
  const auto nudge = [](double centre, double size, int screenPixels) {
    // Off the grid by a little, or an edge at half a pixel would round either way.
    constexpr double bias = 0.1;
    const double zoom = std::max(screenPixels, 1) / size;
    const double edge = (centre - size / 2) * zoom;
    return static_cast<float>((edge - std::round(edge) + bias) / zoom);
  };
  return sf::Transform{}.translate(nudge(view.getCenter().x, view.getSize().x, screen.width),
                                   nudge(view.getCenter().y, view.getSize().y, screen.height));
}

}  // namespace

Scenery::Scenery(ArtLibrary& art, TileMap tiles, std::string_view region,
                 std::span<const SceneryDecor> decor)
    : shape_(std::move(tiles)), look_(RegionLook::load(art, region)) {
  PropCatalogue catalogue{art, look_.propColours, look_.propsShaded};
  for (const SceneryDecor& item : decor) {
    const std::vector<SceneryPiece> pieces = catalogue.place(item, shape_);
    props_.insert(props_.end(), pieces.begin(), pieces.end());
  }
}

void Scenery::drawBehind(sf::RenderTarget& target, const Box& visible, float seconds) {
  const Box opening = shape_.openingIn(visible.grown(viewMarginTiles))
                          .value_or(Box{visible.min, visible.min})
                          .grown(viewMarginTiles);
  const SceneryView view{visible, opening, {look_.palette, visible}, seconds};
  batch_.clear();
  Backdrop::addSky(batch_, view);
  // Without blending, it also spares software OpenGL from clearing what it covers.
  target.draw(batch_, sf::BlendNone);

  batch_.clear();
  look_.backdrop.addTo(batch_, view);
  target.draw(batch_);

  batch_.clear();
  for (const SceneryPiece& piece : props_) {
    piece.addTo(batch_, view);
  }
  look_.backdrop.addVignette(batch_, view);
  target.draw(batch_, nudgeOntoPixels(target));
}

void Scenery::drawTerrain(sf::RenderTarget& target, const Box& visible, float seconds) {
  const CellWindow cells{visible.grown(viewMarginTiles)};
  batch_.clear();
  paintRivers(batch_, shape_, look_.terrain.river, cells, seconds);
  paintFixtures(batch_, shape_, look_.terrain, cells);
  paintRock(batch_, shape_, look_.terrain, cells);
  target.draw(batch_, nudgeOntoPixels(target));
}

}  // namespace anabasis
