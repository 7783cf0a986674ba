#include "world/inspection/Whereabouts.hpp"

#include <fmt/format.h>

namespace anabasis::inspection {

std::string wordWhereabouts(Vec2 point, const Level& level) {
  const int column = TileMap::cellOf(point.x) + 1;
  const int row = level.map.height() - TileMap::cellOf(point.y);
  const std::string spot = fmt::format("x {:.1f}, y {:.1f}", point.x, point.y);
  if (column < 1 || column > level.map.width() || row < 1 || row > level.map.height()) {
    return spot + " · outside the map";
  }
  const std::optional<std::size_t> room = level.roomAt(point);
  return fmt::format("{} · row {}, column {}{}{}", spot, row, column, room ? " · " : "",
                     room ? level.rooms[*room].id.text() : "");
}

}  // namespace anabasis::inspection
