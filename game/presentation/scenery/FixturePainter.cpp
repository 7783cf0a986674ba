#include "presentation/scenery/FixturePainter.hpp"

namespace anabasis {

void paintFixtures(SpriteBatch& batch, const TerrainShape& shape, const TerrainStyle& style,
                   const CellWindow& cells) {
  cells.forEachColumnRun([&](int x, int y) { return shape.at(x, y) == Tile::Ladder; },
                         [&](const Box& run, bool) { style.ladder.addUpward(batch, run); });
  cells.forEachRowRun([&](int x, int y) { return shape.isLedge(x, y); },
                      [&](const Box& run, bool) { style.ledge.addAcross(batch, run, run.min.y); });
  cells.forEachCell([&](int x, int y) {
    const auto middle = [&] {
      return sf::Transform{}.translate(toStage(boxOfCells(x, y).centre()));
    };
    if (shape.at(x, y) == Tile::Spikes) {
      batch.add(style.spikes, middle().rotate(spikeDegrees(shape, x, y)));
    }
    for (const int side : {-1, 1}) {
      if (shape.at(x, y) == Tile::OneWay && !shape.isLedge(x + side, y)) {
        batch.add(shape.isRock(x + side, y) ? style.ledgeBracket : style.ledgeEnd,
                  middle().scale(static_cast<float>(side), 1.0F));
      }
    }
  });
}

float spikeDegrees(const TerrainShape& shape, int x, int y) {
  if (shape.isRock(x, y - 1)) {
    return 0.0F;
  }
  if (shape.isRock(x, y + 1)) {
    return 180.0F;
  }
  if (shape.isRock(x - 1, y)) {
    return 90.0F;
  }
  return shape.isRock(x + 1, y) ? 270.0F : 0.0F;
}

}  // namespace anabasis
