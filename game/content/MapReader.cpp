#include "content/MapReader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "data/Utf8.hpp"
#include "physics/Outline.hpp"

namespace anabasis {
namespace {

std::string_view trimmedRow(const Value& row) {
  const std::string_view text = row.text();
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

std::size_t measureWidth(const Value& rows) {
  std::size_t width = 0;
  for (const Value& row : rows.items()) {
    width = std::max(width, countCodePoints(trimmedRow(row)));
    if (width > maxMapWidth) {
      row.fail(fmt::format("this row is {} tiles wide, and the limit is {}", width, maxMapWidth));
    }
  }
  return width;
}

void readRow(const Value& row, int y, bool hasRivers, MapDrawing& drawing) {
  std::string_view rest = trimmedRow(row);
  for (int x = 0; !rest.empty(); ++x) {
    const std::string_view symbol = firstCodePoint(rest);
    rest.remove_prefix(symbol.size());
    if (const std::optional<Tile> tile = tileOf(symbol.front());
        tile && (hasRivers || tile != Tile::River)) {
      drawing.terrain.set(x, y, *tile);
      continue;
    }
    if (drawing.symbols.size() == maxSpawns) {
      row.fail(fmt::format("the map has more than the limit of {} spawns", maxSpawns));
    }
    Place place = row.place();
    place.column += x + 1;
    drawing.symbols.push_back(
        {std::string{symbol}, {static_cast<float>(x) + 0.5F, static_cast<float>(y)}, place});
  }
}

}  // namespace

std::optional<Tile> tileOf(char symbol) {
  switch (symbol) {
    case '.':
    case ' ':
      return Tile::Empty;
    case '#':
      return Tile::Solid;
    case '=':
      return Tile::OneWay;
    case '^':
      return Tile::Spikes;
    case riverSymbol:
      return Tile::River;
    case 'H':
      return Tile::Ladder;
    default:
      return std::nullopt;
  }
}

MapDrawing readMap(const Value& rows, bool hasRivers) {
  const std::size_t height = rows.items().size();
  if (height > maxMapHeight) {
    rows.fail(fmt::format("the map is {} tiles high, and the limit is {}", height, maxMapHeight));
  }
  const std::size_t width = measureWidth(rows);
  if (width == 0) {
    rows.fail("the map is empty");
  }
  MapDrawing drawing{TileMap{static_cast<int>(width), static_cast<int>(height)}};
  int y = drawing.terrain.height();
  for (const Value& row : rows.items()) {
    readRow(row, --y, hasRivers, drawing);
  }

  std::size_t shapes = findPlatforms(drawing.terrain).size();
  for (const Loop& loop : traceOutlines(drawing.terrain)) {
    shapes += loop.size();
  }
  if (shapes > maxTerrainShapes) {
    rows.fail(fmt::format("the terrain has {} corners and platforms, and the limit is {}", shapes,
                          maxTerrainShapes));
  }
  return drawing;
}

}  // namespace anabasis
