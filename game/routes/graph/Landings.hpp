#pragma once

#include <optional>
#include <vector>

#include "routes/graph/Spots.hpp"

namespace anabasis::routes {

/// Says which floors are worth trying to leap to, by flood-filling the air that a leap might cross.
/// It is optimistic: only a simulated leap proves anything.
class Landings {
 public:
  struct Scope {
    int airJumps = 0;
    /// Far from the ends of a floor, only what is close overhead or underfoot is worth a leap.
    bool closeOnly = false;
    /// How many tiles down to look. None for all the way.
    std::optional<int> depth;
    /// If set, how many tiles to look to each side.
    std::optional<int> halfWidth;
  };

  Landings(const LevelModel& level, Spots& spots) : level_(level), spots_(spots) {}

  /// A spot for each floor, and for each stop of a lift. Ground and ladders come nearest first.
  std::vector<SpotId> from(Vec2 foot, Scope scope);
  /// How many cells have been flooded in total.
  std::size_t effort() const { return effort_; }

 private:
  struct Cell {
    int x = 0;
    int y = 0;
  };

  void flood(Cell cell);
  bool isFlooded(Cell cell) const;
  bool isInWindow(Cell cell) const;
  std::size_t indexOf(Cell cell) const;
  void addFloorAt(Cell cell, std::vector<SpotId>& found);
  void addPlatforms(Vec2 foot, std::vector<SpotId>& found);

  const LevelModel& level_;
  Spots& spots_;
  Cell origin_;
  int top_ = 0;
  int bottom_ = 0;
  int halfWidth_ = 0;
  std::vector<Cell> queue_;
  /// Which cells of the search window are flooded, row by row from its top. It grows downwards with
  /// the flood.
  std::vector<bool> flooded_;
  /// By the first spot of a floor, whether this flood has found it.
  std::vector<bool> isFound_;
  std::size_t effort_ = 0;
};

}  // namespace anabasis::routes
