#include "presentation/scenery/RiverPainter.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

namespace anabasis {
namespace {

/// Crests stand this high in their cell, so that their tips are near its top, where it hurts.
constexpr float riverWaterline = 0.4F;
constexpr float riverGlowTiles = 2.2F;

/// A row of motifs, one to a tile, that slides along a river.
struct RiverMotifRow {
  Sprite motif;
  float height = 0.0F;
  float shift = 0.0F;
  float heave = 0.0F;
  float radians = 0.0F;
  sf::Color tint = sf::Color::White;

  void addTo(SpriteBatch& batch, const Box& run) const {
    const int last = TileMap::cellOf(run.max.x - shift) + 1;
    for (int index = TileMap::cellOf(run.min.x - shift) - 1; index <= last; ++index) {
      const auto place = static_cast<float>(index);
      const Vec2 pivot{place + shift, run.min.y + height};
      const Box banks{{run.min.x - pivot.x, -2.0F}, {run.max.x - pivot.x, 2.0F}};
      // Neighbours are out of step with each other.
      const float stretch = 1.0F + heave * std::sin(radians + place * 2.4F);
      batch.add(motif.cropped(stageRectangleOf(banks)),
                sf::Transform{}.translate(toStage(pivot)).scale(1.0F, stretch), tint);
    }
  }
};

/// The glow fades upward, and outward over each bank.
void addRiverGlow(SpriteBatch& batch, const Box& run, sf::Color glow) {
  const sf::Color clear{glow.r, glow.g, glow.b, 0};
  const float top = run.max.y + riverGlowTiles;
  const sf::Vertex left{toStage(run.min), glow};
  const sf::Vertex right{toStage({run.max.x, run.min.y}), glow};
  const auto rim = [&](float x, float y) { return sf::Vertex{toStage({x, y}), clear}; };
  batch.addQuad({left, right, rim(run.max.x, top), rim(run.min.x, top)});
  for (const auto& [bank, x, outward] : {std::tuple{left, run.min.x, -riverGlowTiles},
                                         std::tuple{right, run.max.x, riverGlowTiles}}) {
    batch.addQuad(
        {bank, rim(x + outward, run.min.y), rim(x + outward * 0.7F, top - 1.0F), rim(x, top)});
  }
}

void addRiverSurface(SpriteBatch& batch, const RiverStyle& style, const Box& run, float seconds) {
  const float shift = style.driftTilesPerSecond * seconds;
  const float radians = 2 * std::numbers::pi_v<float> * style.beatsPerSecond * seconds;
  const sf::Color distant{0xa8, 0x98, 0x98};
  if (style.glow.a > 0) {
    addRiverGlow(batch, run, style.glow);
  }
  RiverMotifRow{style.crest, riverWaterline + 0.12F, 0.5F + shift * 0.45F,
                style.heave, radians * 0.8F,         distant}
      .addTo(batch, run);
  batch.addRectangle(stageRectangleOf({run.min, {run.max.x, run.min.y + riverWaterline}}),
                     style.body);
  RiverMotifRow{style.crest, riverWaterline, shift, style.heave, radians}.addTo(batch, run);
}

void addRiverDepth(SpriteBatch& batch, const RiverStyle& style, const Box& run, float seconds) {
  const bool isOddRow = TileMap::cellOf(run.centre().y) % 2 != 0;
  batch.addRectangle(stageRectangleOf(run), style.body);
  RiverMotifRow{style.eddy, 0.5F, style.driftTilesPerSecond * seconds * (isOddRow ? 0.7F : 0.4F)}
      .addTo(batch, run);
}

}  // namespace

void paintRivers(SpriteBatch& batch, const TerrainShape& shape, const RiverStyle& style,
                 const CellWindow& cells, float seconds) {
  const auto isRiver = [&](int x, int y) { return shape.at(x, y) == Tile::River; };
  const auto isCovered = [&](int x, int y) { return isRiver(x, y + 1) || shape.isRock(x, y + 1); };
  cells.forEachRowRun([&](int x, int y) { return isRiver(x, y) && isCovered(x, y); },
                      [&](const Box& run, bool) { addRiverDepth(batch, style, run, seconds); });
  cells.forEachRowRun([&](int x, int y) { return isRiver(x, y) && !isCovered(x, y); },
                      [&](const Box& run, bool) { addRiverSurface(batch, style, run, seconds); });
}

void paintFlood(SpriteBatch& batch, const TerrainShape& shape, const RiverStyle& style,
                const Box& flood, const Box& visible, float seconds) {
  const Box reach = visible.grown(riverGlowTiles);
  if (!flood.overlaps(reach)) {
    return;
  }
  const auto forEachOpenRun = [&](float bottom, float top, auto visit) {
    const Box band{reach.nearestTo({flood.min.x, bottom}), reach.nearestTo({flood.max.x, top})};
    CellWindow{band}.forEachRowRun(
        [&](int x, int y) { return !shape.isRock(x, y); },
        [&](const Box& cells, bool) {
          const Box run{band.nearestTo(cells.min), band.nearestTo(cells.max)};
          if (run.size().x > 0.0F) {
            visit(run);
          }
        });
  };
  const float surface = flood.max.y - 1.0F;
  const float waterline = surface + riverWaterline;
  forEachOpenRun(flood.min.y, std::max(waterline, flood.min.y), [&](const Box& run) {
    if (run.size().y >= 1.0F) {
      addRiverDepth(batch, style, run, seconds);
    } else {
      batch.addRectangle(stageRectangleOf(run), style.body);
    }
  });
  if (waterline > flood.min.y && waterline < reach.max.y) {
    forEachOpenRun(waterline, waterline, [&](const Box& run) {
      addRiverSurface(batch, style, {{run.min.x, surface}, {run.max.x, flood.max.y}}, seconds);
    });
  }
}

}  // namespace anabasis
