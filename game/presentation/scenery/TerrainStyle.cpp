#include "presentation/scenery/TerrainStyle.hpp"

#include <cmath>

#include "presentation/scenery/SceneryPiece.hpp"
#include "presentation/scenery/StageBox.hpp"

namespace anabasis {
namespace {

/// Adds what falls in `area` of a sprite whose pivot is at `pivot`.
void addCropped(SpriteBatch& batch, const Sprite& sprite, Vec2 pivot, const Box& area) {
  batch.add(sprite.cropped(stageRectangleOf({area.min - pivot, area.max - pivot})),
            sf::Transform{}.translate(toStage(pivot)));
}

float startOfPeriod(float coordinate) {
  return std::floor(coordinate / TerrainBand::periodTiles) * TerrainBand::periodTiles;
}

void appendZone(std::vector<RockCourse>& courses, const Value& zone, const SpriteSheet& sheet) {
  Fields fields{zone};
  const TerrainBand band{sheet.spriteNamedBy(fields.required("band"))};
  const int rows = fields.integer("rows", 1, 1, 4);
  const int columns = fields.integer("columns", 1, 1, 2);
  const TerrainBand cramped =
      rows * columns > 1 ? TerrainBand{sheet.spriteNamedBy(fields.required("cramped"))} : band;
  fields.finish();
  for (int row = 0; row < rows; ++row) {
    courses.push_back({band, columns, row, rows - 1 - row, cramped});
  }
}

}  // namespace

void TerrainBand::addAcross(SpriteBatch& batch, const Box& cells, float base) const {
  for (Box part = cells; part.min.x < cells.max.x; part.min.x = part.max.x) {
    const float start = startOfPeriod(part.min.x);
    part.max.x = std::min(start + periodTiles, cells.max.x);
    addCropped(batch, sprite, {start, base}, part);
  }
}

void TerrainBand::addUpward(SpriteBatch& batch, const Box& cells) const {
  for (Box part = cells; part.min.y < cells.max.y; part.min.y = part.max.y) {
    const float start = startOfPeriod(part.min.y);
    part.max.y = std::min(start + periodTiles, cells.max.y);
    addCropped(batch, sprite, {cells.min.x, start}, part);
  }
}

TerrainStyle::TerrainStyle(const Value& definition, ArtLibrary& art) {
  Fields fields{definition};
  const Palette colours = readSheetColours(fields.required("colours"));
  const SpriteSheet& sheet = art.sheet(fields.required("sheet").text(), colours);
  // Nothing is drawn behind rock.
  rock = colours.figure + sf::Color::Black;
  line = mix(colours.figure, colours.incision, 0.7F);
  tread = readColour(fields.required("tread"));
  floor = {sheet.spriteNamedBy(fields.required("floor"))};
  ceiling = {sheet.spriteNamedBy(fields.required("ceiling"))};
  wall = {sheet.spriteNamedBy(fields.required("wall"))};
  ledge = {sheet.sprite("ledge")};
  ladder = {sheet.sprite("ladder")};
  floorCorner = sheet.sprite("floor_corner");
  corner = sheet.sprite("corner");
  ledgeEnd = sheet.sprite("ledge_end");
  ledgeBracket = sheet.sprite("ledge_bracket");
  spikes = sheet.sprite("spikes");
  river = RiverStyle::read(fields.optional("river"), art);
  const Value& zones = fields.required("zones");
  for (const Value& zone : zones.items()) {
    appendZone(courses, zone, sheet);
  }
  if (courses.empty()) {
    zones.fail("deep rock needs at least one zone");
  }
  fields.finish();
}

const RockCourse& TerrainStyle::courseAt(int y) const {
  const int count = static_cast<int>(courses.size());
  return courses[static_cast<std::size_t>((y % count + count) % count)];
}

}  // namespace anabasis
