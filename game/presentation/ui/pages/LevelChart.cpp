#include "presentation/ui/pages/LevelChart.hpp"

#include <algorithm>
#include <deque>
#include <optional>

#include "content/definition/Definition.hpp"

namespace anabasis {
namespace {

/// How far an unexplored way shows, in cells.
constexpr int glimpseCells = 5;

/// For each cell, how many steps it is from a room that has been seen.
class KnownCells {
 public:
  static constexpr int unknown = glimpseCells + 1;

  KnownCells(const Level& level, const std::vector<bool>& seen)
      : map_(level.map), steps_(indexOf(0, map_.height()), unknown) {
    std::vector<bool> secret(steps_.size());
    const auto isSeen = [&](std::size_t room) { return room < seen.size() && seen[room]; };
    for (std::size_t room = 0; room < level.rooms.size(); ++room) {
      if (level.rooms[room].isHidden && !isSeen(room)) {
        forEachCellIn(level.rooms[room].box, [&](int x, int y) { secret[indexOf(x, y)] = true; });
      }
    }
    std::deque<std::pair<int, int>> edge;
    const auto reach = [&](int x, int y, int steps) {
      if (steps < at(x, y) && isInside(x, y) && map_.at(x, y) != Tile::Solid &&
          !secret[indexOf(x, y)]) {
        steps_[indexOf(x, y)] = steps;
        edge.emplace_back(x, y);
      }
    };
    for (std::size_t room = 0; room < level.rooms.size(); ++room) {
      if (isSeen(room)) {
        forEachCellIn(level.rooms[room].box, [&](int x, int y) { reach(x, y, 0); });
      }
    }
    for (; !edge.empty(); edge.pop_front()) {
      const auto [x, y] = edge.front();
      for (const int side : {-1, 1}) {
        reach(x + side, y, at(x, y) + 1);
        reach(x, y + side, at(x, y) + 1);
      }
    }
  }

  int at(int x, int y) const { return isInside(x, y) ? steps_[indexOf(x, y)] : unknown; }

 private:
  bool isInside(int x, int y) const {
    return x >= 0 && y >= 0 && x < map_.width() && y < map_.height();
  }

  std::size_t indexOf(int x, int y) const {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(map_.width()) +
           static_cast<std::size_t>(x);
  }

  template <class Visit>
  void forEachCellIn(const Box& box, Visit visit) const {
    const Vec2 low = map_.bounds().nearestTo(box.min);
    const Vec2 high = map_.bounds().nearestTo(box.max);
    for (int y = TileMap::cellOf(low.y + 0.5F); y < TileMap::cellOf(high.y + 0.5F); ++y) {
      for (int x = TileMap::cellOf(low.x + 0.5F); x < TileMap::cellOf(high.x + 0.5F); ++x) {
        visit(x, y);
      }
    }
  }

  const TileMap& map_;
  std::vector<int> steps_;
};

std::optional<LevelChart::Ground> fixtureOn(Tile tile) {
  if (isHazard(tile)) {
    return LevelChart::Ground::Hazard;
  }
  if (tile == Tile::OneWay || tile == Tile::Ladder) {
    return tile == Tile::Ladder ? LevelChart::Ground::Ladder : LevelChart::Ground::Ledge;
  }
  return std::nullopt;
}

void extendStrips(std::vector<LevelChart::Strip>& strips, const LevelChart::Strip& cell) {
  if (!strips.empty() && strips.back().ground == cell.ground &&
      strips.back().clarity == cell.clarity &&
      strips.back().cells.max == Vec2{cell.cells.min.x, cell.cells.max.y}) {
    strips.back().cells.max = cell.cells.max;
  } else {
    strips.push_back(cell);
  }
}

std::vector<LevelChart::Strip> stripsOf(const Level& level, const KnownCells& known,
                                        const std::optional<Box>& here) {
  std::vector<LevelChart::Strip> strips;
  std::vector<LevelChart::Strip> fixtures;
  for (int y = 0; y < level.map.height(); ++y) {
    for (int x = 0; x < level.map.width(); ++x) {
      const int steps = known.at(x, y);
      if (steps == KnownCells::unknown) {
        continue;
      }
      const Vec2 corner{static_cast<float>(x), static_cast<float>(y)};
      const Box cell{corner, corner + Vec2{1.0F, 1.0F}};
      const float clarity = 1.0F - static_cast<float>(steps) / KnownCells::unknown;
      const bool isHere = here && here->contains(cell.centre());
      extendStrips(strips,
                   {cell, isHere ? LevelChart::Ground::Here : LevelChart::Ground::Open, clarity});
      if (const auto fixture = fixtureOn(level.map.at(x, y))) {
        extendStrips(fixtures, {cell, *fixture, clarity});
      }
    }
  }
  strips.insert(strips.end(), fixtures.begin(), fixtures.end());
  return strips;
}

/// The map goes by looks, as the player does.
std::optional<LevelChart::Sign> signOf(const Identity& identity) {
  if (identity.figure == "hermes") {
    return LevelChart::Sign::Hermes;
  }
  if (identity.sprite == "checkpoint" || identity.sprite == "exit") {
    return identity.sprite == "exit" ? LevelChart::Sign::Exit : LevelChart::Sign::Altar;
  }
  return std::nullopt;
}

}  // namespace

LevelChart LevelChart::of(const Level& level, const View& view) {
  const KnownCells known{level, view.roomsSeen};
  LevelChart chart;
  std::optional<Box> here;
  for (std::size_t index = 0; index < std::min(level.rooms.size(), view.roomsSeen.size());
       ++index) {
    const LevelRoom& room = level.rooms[index];
    const bool isHere = view.room == index;
    here = isHere ? room.box : here;
    if (view.roomsSeen[index]) {
      chart.rooms.push_back(room.box);
    }
    if (view.roomsSeen[index] && !room.name.empty()) {
      chart.labels.insert(isHere ? chart.labels.begin() : chart.labels.end(),
                          {room.name, room.box, isHere});
    }
  }
  chart.strips = stripsOf(level, known, here);

  for (const Spawn& spawn : level.spawns) {
    const std::optional<Sign> sign = signOf(spawn.definition->identity);
    if (sign && known.at(TileMap::cellOf(spawn.foot.x), TileMap::cellOf(spawn.foot.y + 0.5F)) <
                    KnownCells::unknown) {
      chart.marks.push_back({*sign, spawn.foot});
    }
  }
  const ActorView* hero = view.find(view.hero.id);
  const Vec2 foot = hero != nullptr ? hero->position : Vec2{};
  chart.marks.push_back({Sign::Hero, foot});

  chart.bounds = {foot, foot};
  for (const Strip& strip : chart.strips) {
    const auto [low, high] = strip.cells;
    chart.bounds = {{std::min(chart.bounds.min.x, low.x), std::min(chart.bounds.min.y, low.y)},
                    {std::max(chart.bounds.max.x, high.x), std::max(chart.bounds.max.y, high.y)}};
  }
  return chart;
}

}  // namespace anabasis
