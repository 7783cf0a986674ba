#include "content/Level.hpp"

namespace anabasis {

std::optional<std::size_t> Level::roomAt(Vec2 point) const {
  const auto areaOf = [this](std::size_t index) {
    return rooms[index].box.size().x * rooms[index].box.size().y;
  };
  std::optional<std::size_t> smallest;
  for (std::size_t index = 0; index < rooms.size(); ++index) {
    if (rooms[index].box.contains(point) && (!smallest || areaOf(index) < areaOf(*smallest))) {
      smallest = index;
    }
  }
  return smallest;
}

}  // namespace anabasis
