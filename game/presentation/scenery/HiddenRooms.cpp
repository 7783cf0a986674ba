#include "presentation/scenery/HiddenRooms.hpp"

#include <algorithm>
#include <cmath>

#include "presentation/scenery/Fade.hpp"
#include "presentation/scenery/RockPainter.hpp"

namespace anabasis {
namespace {

/// Opening a room changes the rock this far round it: its border, and the motifs that it cuts.
constexpr float changedRockTiles = 4.0F;

}  // namespace

template <class IsFilled>
TerrainShape HiddenRooms::shapeWith(IsFilled isFilled) const {
  TileMap filled = tiles_;
  for (const Cover& cover : covers_) {
    if (isFilled(cover)) {
      CellWindow{cover.cells}.forEachCell([&](int x, int y) { filled.set(x, y, Tile::Solid); });
    }
  }
  return TerrainShape{std::move(filled)};
}

HiddenRooms::HiddenRooms(TileMap tiles, std::span<const LevelRoom> rooms)
    : tiles_(std::move(tiles)), shape_(TileMap{}), formerShape_(TileMap{}) {
  const Box map = tiles_.bounds();
  for (std::size_t index = 0; index < rooms.size(); ++index) {
    const auto corner = [&](Vec2 point) {
      return map.nearestTo({std::round(point.x), std::round(point.y)});
    };
    const Box cells = Box{corner(rooms[index].box.min), corner(rooms[index].box.max)}.grown(-0.5F);
    if (rooms[index].isHidden && cells.size().x >= 0.0F && cells.size().y >= 0.0F) {
      covers_.push_back({index, cells});
    }
  }
  shape_ = shapeWith([](const Cover& cover) { return cover.isShut; });
}

void HiddenRooms::advance(const std::vector<bool>& seen, float seconds) {
  bool changed = false;
  for (Cover& cover : covers_) {
    const bool isShut = cover.room >= seen.size() || !seen[cover.room];
    changed = changed || isShut != cover.isShut;
    cover.isShut = isShut;
    cover.opacity = isShut ? 1.0F : approach(cover.opacity, 0.0F, seconds / fadeSeconds);
  }
  if (changed) {
    shape_ = shapeWith([](const Cover& cover) { return cover.isShut; });
    formerShape_ = shapeWith([](const Cover& cover) { return cover.opacity > 0.0F; });
  }
}

bool HiddenRooms::hides(const Box& box) const {
  return std::ranges::any_of(covers_, [&](const Cover& cover) {
    const Box room = cover.cells.grown(0.6F);
    return cover.isShut && room.contains(box.min) && room.contains(box.max);
  });
}

void HiddenRooms::addCovers(SpriteBatch& batch, const TerrainStyle& style,
                            const Box& visible) const {
  for (const Cover& cover : covers_) {
    const Box area = cover.isShut ? cover.cells : cover.cells.grown(changedRockTiles);
    if (cover.opacity > 0.0F && area.grown(0.5F).overlaps(visible)) {
      const std::size_t firstVertex = batch.vertices().size();
      paintRock(batch, cover.isShut ? shape_ : formerShape_, style,
                CellWindow{{area.nearestTo(visible.min), area.nearestTo(visible.max)}});
      fadeSince(batch, firstVertex, cover.opacity);
    }
  }
}

}  // namespace anabasis
