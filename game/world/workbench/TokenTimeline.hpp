#pragma once

#include <span>
#include <vector>

#include "ai/tokens/TokenPool.hpp"
#include "world/simulation/Simulation.hpp"

namespace anabasis {

/// What became of each of the hero's tokens over time.
class TokenTimeline {
 public:
  /// How far back the inspector shows it.
  static constexpr Ticks window = 30 * ticksPerSecond;

  /// A span in which a token's state and holder do not change. It ends where the next begins.
  struct Interval {
    Ticks from = 0;
    AIToken::State state = AIToken::State::Free;
    Name holder;
    /// Set if it began with a theft.
    Name victim;
  };

  /// One token's history.
  struct Lane {
    Name tag;
    std::size_t index = 0;
    std::vector<Interval> spells;

    /// The intervals that overlap the window that ends at `now`.
    std::span<const Interval> recent(Ticks now) const;
  };

  /// Call it after every tick, and when the pools are built anew.
  void observe(const Simulation& simulation);
  void forgetAfter(Ticks tick);

  /// Null for a token that has never existed.
  const Lane* find(const Name& tag, std::size_t index) const;

  using Spell [[deprecated("use Interval")]] = Interval;

 private:
  Lane& laneOf(const Name& tag, std::size_t index);

  std::vector<Lane> lanes_;
};

}  // namespace anabasis
