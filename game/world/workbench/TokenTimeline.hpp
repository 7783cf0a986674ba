#pragma once

#include <span>
#include <vector>

#include "ai/tokens/TokenPool.hpp"
#include "world/simulation/Simulation.hpp"

namespace anabasis {

/// What became of each of the hero's tokens over time.
class TokenTimeline {
 public:
  /// How much of it is shown.
  static constexpr Ticks window = 30 * ticksPerSecond;

  /// It lasts until the next one begins.
  struct Interval {
    Ticks from = 0;
    AIToken::State state = AIToken::State::Free;
    Name holder;
    /// Set if it began with a theft.
    Name victim;
  };

  /// One token.
  struct Lane {
    Name tag;
    std::size_t index = 0;
    std::vector<Interval> spells;

    /// Those that reach into the window that ends at `now`.
    std::span<const Interval> recent(Ticks now) const;
  };

  /// Call it after every tick, and when the pools are built anew.
  void observe(const Simulation& simulation);
  void forgetAfter(Ticks tick);

  /// Null for a token that there has never been.
  const Lane* find(const Name& tag, std::size_t index) const;

  using Spell [[deprecated("use Interval")]] = Interval;

 private:
  Lane& laneOf(const Name& tag, std::size_t index);

  std::vector<Lane> lanes_;
};

}  // namespace anabasis
