#include "presentation/scenery/RockPainter.hpp"

#include <optional>

namespace anabasis {
namespace {

/// Border lines lie on whole stage pixels.
constexpr float ruleInset = 3.0F / pixelsPerTile;
constexpr float ruleWidth = 2.0F / pixelsPerTile;

class RockPainter {
 public:
  RockPainter(SpriteBatch& batch, const TerrainShape& shape, const TerrainStyle& style,
              const CellWindow& cells)
      : batch_(batch), shape_(shape), style_(style), cells_(cells) {}

  /// Runs that lie exactly on the one before are joined, since one large rectangle fills faster.
  void addMass() const {
    std::optional<Box> block;
    cells_.forEachRowRun(
        [&](int x, int y) { return shape_.isRock(x, y); },
        [&](const Box& run, bool) {
          if (block && run.min == Vec2{block->min.x, block->max.y} && run.max.x == block->max.x) {
            block->max = run.max;
            return;
          }
          if (block) {
            fill(*block, style_.rock);
          }
          block = run;
        });
    if (block) {
      fill(*block, style_.rock);
    }
  }

  /// The lines along the left (-1) or right (1) of border cells.
  void addUprightRules(int side) const {
    cells_.forEachColumnRun(
        [&](int x, int y) { return isRuled(x, y, side, 0); },
        [&](Box run, bool) {
          const int x = TileMap::cellOf(run.min.x);
          run.min.y += isBorder(x, TileMap::cellOf(run.min.y) - 1) ? -ruleInset : ruleInset;
          run.max.y += isBorder(x, TileMap::cellOf(run.max.y)) ? ruleInset : -ruleInset;
          run.min.x = side < 0 ? run.min.x + ruleInset : run.max.x - ruleInset - ruleWidth;
          run.max.x = run.min.x + ruleWidth;
          fill(run, style_.line);
        });
  }

  /// The lines along the bottom (-1) or top (1) of border cells.
  void addLevelRules(int side) const {
    cells_.forEachRowRun(
        [&](int x, int y) { return isRuled(x, y, 0, side); },
        [&](Box run, bool) {
          const int y = TileMap::cellOf(run.min.y);
          run.min.x += isBorder(TileMap::cellOf(run.min.x) - 1, y) ? -ruleInset : ruleInset;
          run.max.x += isBorder(TileMap::cellOf(run.max.x), y) ? ruleInset : -ruleInset;
          run.min.y = side < 0 ? run.min.y + ruleInset : run.max.y - ruleInset - ruleWidth;
          run.max.y = run.min.y + ruleWidth;
          fill(run, style_.line);
        });
  }

  void addTreads() const {
    cells_.forEachRowRun([&](int x, int y) { return shape_.isRock(x, y) && isWalkable(x, y + 1); },
                         [&](const Box& run, bool) {
                           fill({{run.min.x + ruleInset, run.max.y - ruleInset - ruleWidth},
                                 run.max - Vec2{ruleInset, ruleInset}},
                                style_.tread);
                         });
  }

  void addOrnament() const {
    cells_.forEachRowRun([&](int x, int y) { return levelBandAt(x, y); },
                         [&](const Box& run, const TerrainBand* band) {
                           const RockCourse& course = style_.courseAt(TileMap::cellOf(run.min.y));
                           const int rowsBelow = band == &course.band ? course.rowsBelow : 0;
                           band->addAcross(batch_, run, run.min.y - static_cast<float>(rowsBelow));
                         });
    cells_.forEachColumnRun([&](int x, int y) { return shape_.roleOf(x, y) == RockRole::Wall; },
                            [&](const Box& run, bool) { style_.wall.addUpward(batch_, run); });
    cells_.forEachCell([&](int x, int y) {
      if (shape_.roleOf(x, y) == RockRole::Corner) {
        batch_.add(shape_.isRock(x, y + 1) ? style_.corner : style_.floorCorner,
                   sf::Transform{}.translate(toStage(boxOfCells(x, y).centre())));
      }
    });
  }

 private:
  void fill(const Box& box, sf::Color colour) const {
    batch_.addRectangle(stageRectangleOf(box), colour);
  }

  bool isWalkable(int x, int y) const { return !shape_.isRock(x, y) && !isHazard(shape_.at(x, y)); }

  bool isBorder(int x, int y) const {
    const RockRole role = shape_.roleOf(x, y);
    return role != RockRole::Open && role != RockRole::Deep;
  }

  /// Whether a cell has a line on that side: a corner has them all round, a band along its length.
  bool isRuled(int x, int y, int towardX, int towardY) const {
    const RockRole role = shape_.roleOf(x, y);
    if (role == RockRole::Corner || role == RockRole::Wall) {
      return role == RockRole::Corner || towardX != 0;
    }
    return (role == RockRole::Floor || role == RockRole::Ceiling) && towardY != 0;
  }

  const TerrainBand* levelBandAt(int x, int y) const {
    switch (shape_.roleOf(x, y)) {
      case RockRole::Floor:
        return &style_.floor;
      case RockRole::Ceiling:
        return &style_.ceiling;
      case RockRole::Deep:
        return deepBandAt(x, y);
      default:
        return nullptr;
    }
  }

  const TerrainBand* deepBandAt(int x, int y) const {
    const RockCourse& course = style_.courseAt(y);
    const int left = x - (x % course.columns + course.columns) % course.columns;
    for (int row = y - course.rowsBelow; row <= y + course.rowsAbove; ++row) {
      for (int column = left; column < left + course.columns; ++column) {
        if (shape_.roleOf(column, row) != RockRole::Deep) {
          return &course.cramped;
        }
      }
    }
    return &course.band;
  }

  SpriteBatch& batch_;
  const TerrainShape& shape_;
  const TerrainStyle& style_;
  const CellWindow& cells_;
};

}  // namespace

void paintRock(SpriteBatch& batch, const TerrainShape& shape, const TerrainStyle& style,
               const CellWindow& cells) {
  const RockPainter painter{batch, shape, style, cells};
  painter.addMass();
  for (const int side : {-1, 1}) {
    painter.addUprightRules(side);
    painter.addLevelRules(side);
  }
  painter.addTreads();
  painter.addOrnament();
}

}  // namespace anabasis
