#pragma once

#include <map>
#include <utility>

#include "world/simulation/Simulation.hpp"

namespace anabasis {

/// Measures how a crowd takes turns. Call observe() after every tick.
class CrowdWatch {
 public:
  struct Figures {
    /// The most creatures at once between a wind-up and its end: in all, and for each token tag.
    int peak = 0;
    std::map<Name, int> peakByTag;
    std::map<Name, int> windupsByCreature;
    int thefts = 0;
    int expiries = 0;
    /// The most that one creature waited for a token, in all, between two of its wind-ups.
    Ticks longestWait = 0;
    /// The longest that two creatures stood within `sameSpot` of each other.
    Ticks longestOverlap = 0;
  };

  /// In tiles.
  static constexpr float sameSpot = 0.3F;

  void observe(const Simulation& simulation);
  const Figures& figures() const { return figures_; }

 private:
  void readJournal(const Scene& scene);
  void countAttackers();
  void timeWaits(const std::vector<const Entity*>& crowd);
  void timeOverlaps(const std::vector<const Entity*>& crowd);

  Figures figures_;
  /// The tag of each attack that is under way, by creature.
  std::map<Name, Name> attackers_;
  std::map<Name, Ticks> waits_;
  std::map<std::pair<Name, Name>, Ticks> overlaps_;
};

}  // namespace anabasis
