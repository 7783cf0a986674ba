#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "content/Level.hpp"
#include "world/view/View.hpp"

namespace anabasis {

/// What the hero knows of a level: the rooms that he has seen, and what stands in them. Everything
/// is in tiles.
struct LevelChart {
  enum class Ground : std::uint8_t { Open, Here, Ledge, Ladder, Hazard };
  enum class Sign : std::uint8_t { Altar, Hermes, Exit, Hero };

  /// Cells of one row that look alike.
  struct Strip {
    Box cells;
    Ground ground = Ground::Open;
    /// Under 1 where a way leads off into a room that he has not seen.
    float clarity = 1.0F;
  };
  struct Label {
    std::string name;
    Box room;
    bool isHere = false;
  };
  struct Mark {
    Sign sign = Sign::Hero;
    Vec2 foot;
  };

  /// From back to front.
  std::vector<Strip> strips;
  /// His own room comes first.
  std::vector<Label> labels;
  /// The rooms that he has seen, in the level's order.
  std::vector<Box> rooms;
  /// He comes last.
  std::vector<Mark> marks;
  /// Round all of those.
  Box bounds;

  static LevelChart of(const Level& level, const View& view);
};

}  // namespace anabasis
