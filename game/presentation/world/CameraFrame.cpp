#include "presentation/world/CameraFrame.hpp"

#include <algorithm>
#include <vector>

#include "ai/tokens/TokenCondition.hpp"
#include "presentation/scenery/StageBox.hpp"
#include "presentation/scenery/TerrainShape.hpp"
#include "presentation/world/Camera.hpp"
#include "presentation/world/detail/CameraLimits.hpp"
#include "presentation/world/detail/Joined.hpp"

namespace anabasis {
namespace {

constexpr float outOfSight = 1e5F;
/// A drop further to the side than this does not lower the view.
constexpr float nearDropTiles = 7.0F;
/// In a room no taller, the view keeps to the room's own floor, and so does not follow its steps.
constexpr float tallestStillRoom = 13.0F;
/// A low room is centred, but with no more rock than this under it.
constexpr float deepestFloorShown = 3.6F;

/// Calls `visit` with each cell that touches `zone`, and is joined to `start` by open ones.
template <class Visit>
void floodOpenCells(Vec2 start, const Box& zone, const TerrainShape& terrain, Visit visit) {
  const sf::Vector2i low{TileMap::cellOf(zone.min.x), TileMap::cellOf(zone.min.y)};
  const sf::Vector2i high{TileMap::cellOf(zone.max.x), TileMap::cellOf(zone.max.y)};
  const sf::IntRect window{low, high - low + sf::Vector2i{1, 1}};
  std::vector<bool> met(static_cast<std::size_t>(window.width) *
                        static_cast<std::size_t>(window.height));
  std::vector<sf::Vector2i> waiting{{TileMap::cellOf(start.x), TileMap::cellOf(start.y)}};
  while (!waiting.empty()) {
    const sf::Vector2i cell = waiting.back();
    waiting.pop_back();
    visit(boxOfCells(cell.x, cell.y));
    for (const sf::Vector2i step : {sf::Vector2i{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
      const sf::Vector2i next = cell + step;
      const Tile tile = terrain.at(next.x, next.y);
      const int index = (next.y - low.y) * window.width + next.x - low.x;
      if (window.contains(next) && tile != Tile::Solid && tile != Tile::River &&
          !met[static_cast<std::size_t>(index)]) {
        met[static_cast<std::size_t>(index)] = true;
        waiting.push_back(next);
      }
    }
  }
}

}  // namespace

Box CameraFrame::clearingAround(Vec2 hero, const TerrainShape& terrain, std::span<const Box> foes) {
  const Box zone = fairZoneAround(hero);
  Box open{hero, hero};
  float floor = hero.y;
  floodOpenCells(hero, zone, terrain, [&](const Box& cell) {
    open = joined(open, cell);
    if (cell.min.y < floor &&
        (std::abs(cell.centre().x - hero.x) <= nearDropTiles ||
         std::ranges::any_of(foes, [&](const Box& foe) { return foe.overlaps(cell); }))) {
      floor = cell.min.y;
    }
  });
  return {{open.min.x <= zone.min.x ? -outOfSight : open.min.x,
           floor <= zone.min.y ? -outOfSight : floor},
          {open.max.x >= zone.max.x ? outOfSight : open.max.x,
           open.max.y >= zone.max.y ? outOfSight : open.max.y}};
}

Vec2 CameraFrame::centreFor(Vec2 wanted, Vec2 hero) const {
  const Box zone = fairZoneAround(hero);
  Vec2 centre = centresShowing(zone).nearestTo(wanted);
  float floor = clearing.min.y;
  float highest = outOfSight;
  if (room) {
    centre.x = keptAcross(*room, centre.x);
    floor = room->size().y <= tallestStillRoom ? room->min.y : std::max(floor, room->min.y);
    highest = room->max.y + wallShown + Camera::hudHeight - Camera::halfView.y;
  }
  const float lowest = floor - Camera::arenaFloorShown + Camera::halfView.y;
  centre.y = lowest <= highest
                 ? std::clamp(centre.y, lowest, highest)
                 : std::max((lowest + highest) / 2, floor - deepestFloorShown + Camera::halfView.y);

  // The rock's border, one tile thick, belongs to the picture.
  const Box bordered = clearing.grown(1.0F);
  return centresShowing({zone.nearestTo(bordered.min), zone.nearestTo(bordered.max)})
      .nearestTo(centre);
}

}  // namespace anabasis
