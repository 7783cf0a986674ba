#pragma once

#include <string>

#include "core/Random.hpp"
#include "world/simulation/Simulation.hpp"

namespace anabasis {

// Each of these describes the first breach that it finds, or returns nothing.

std::string findNonFinite(const Scene& scene);
/// A token whose holder is dead, gone or unaware of it, or that has outlived its lease.
std::string findLeakedToken(const Scene& scene);
/// A living creature inside a wall or outside the map. The hero may fall a little way below it.
std::string findMisplaced(const Scene& scene);

/// Holds random buttons, each for a human length of time.
class RandomPlayer {
 public:
  explicit RandomPlayer(std::uint64_t seed) : random_(seed) {}

  InputFrame next();

 private:
  Random random_;
  InputFrame held_;
};

}  // namespace anabasis
