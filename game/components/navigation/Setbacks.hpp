#pragma once

#include <vector>

#include "ai/navigation/Barriers.hpp"

namespace anabasis {

/// The spots where a navigating creature ran into something that the graph does not show. Each is
/// avoided for twice as long as the one before, so the creature cannot go on trying the same thing.
class Setbacks {
 public:
  Setbacks() { setbacks_.reserve(reservedCount); }

  void note(Vec2 spot, Ticks now) {
    std::erase_if(setbacks_, [now](const Setback& old) { return old.until <= now; });
    setbacks_.push_back({spot, now + memory_});
    memory_ = std::min(2 * memory_, longestMemory);
  }
  /// Call on arrival: the next setback counts as the first.
  void forgive() { memory_ = shortestMemory; }

  void addTo(Barriers& barriers, Ticks now) const {
    for (const Setback& setback : setbacks_) {
      if (now < setback.until) {
        barriers.add(Box::around(setback.spot, {0.01F, 0.01F}));
      }
    }
  }

 private:
  static constexpr std::size_t reservedCount = 16;
  static constexpr Ticks shortestMemory = toTicks(4.0F);
  static constexpr Ticks longestMemory = toTicks(128.0F);

  struct Setback {
    Vec2 spot;
    Ticks until;
  };

  std::vector<Setback> setbacks_;
  Ticks memory_ = shortestMemory;
};

}  // namespace anabasis
