#pragma once

#include <cstdint>

namespace anabasis {

/// A seeded random number generator (SplitMix64). The standard distributions differ between
/// libraries, so a recording made with them would not replay elsewhere.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
  }

  /// A random number in [0, 1).
  constexpr float unit() { return static_cast<float>(next() >> 40U) * 0x1p-24F; }
  constexpr float between(float low, float high) { return low + (high - low) * unit(); }
  /// A random integer from `low` to `high`, both included.
  constexpr int between(int low, int high) {
    return low + static_cast<int>(next() % static_cast<std::uint64_t>(high - low + 1));
  }
  constexpr bool chance(float probability) { return unit() < probability; }

  constexpr std::uint64_t state() const { return state_; }

 private:
  std::uint64_t state_;
};

}  // namespace anabasis
