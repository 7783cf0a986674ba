#pragma once

#include "world/simulation/Simulation.hpp"

namespace anabasis {

/// Totals for a fight, by which a replay is compared with the original.
struct Scorecard {
  Ticks ticks = 0;
  int damageTaken = 0;
  int deaths = 0;
  int foesKilled = 0;
  /// Wind-ups by anybody but the hero.
  int attacksFaced = 0;
  int thefts = 0;

  /// Adds the latest tick.
  void observe(const Simulation& simulation);
  bool operator==(const Scorecard&) const = default;
};

}  // namespace anabasis
