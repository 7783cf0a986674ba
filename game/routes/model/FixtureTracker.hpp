#pragma once

#include <unordered_map>
#include <vector>

#include "routes/model/LevelModel.hpp"
#include "world/view/View.hpp"

namespace anabasis::routes {

/// What has been seen of a level's moving parts: where each lift and hazard is in its cycle, what
/// is crumbling, and which gates are shut.
class FixtureTracker {
 public:
  struct SeenPlatform {
    bool inView = false;
    /// A lift's age less the time.
    Ticks shift = 0;
    /// When a crumbling platform was stepped on.
    Ticks troddenAt = longAgo;
  };
  struct SeenGate {
    bool inView = false;
    /// When last seen. Out of view, it is taken to open when the hero enters one of its openers.
    bool shut = false;
  };

  /// `level` must outlive it.
  explicit FixtureTracker(const LevelModel& level);

  void observe(const View& view);

  const SeenPlatform& platform(int number) const {
    return platforms_[static_cast<std::size_t>(number)];
  }
  const SeenGate& gate(int number) const { return gates_[static_cast<std::size_t>(number)]; }
  /// Whether the hazard strikes within a moment of `time`.
  bool strikes(int hazard, Ticks time) const;
  /// Goes up whenever a gate is seen to have moved.
  int gateChanges() const { return gateChanges_; }

  using SeenDeck [[deprecated("use SeenPlatform")]] = SeenPlatform;
  [[deprecated("use platform")]] const SeenPlatform& deck(int number) const {
    return platform(number);
  }

 private:
  struct Numbers {
    int platform = none;
    int hazard = none;
    int gate = none;
  };

  void forgetGates();
  void noteOpeners(Vec2 hero);
  void see(const Numbers& numbers, const FixtureFacts& facts, Ticks now);

  const LevelModel& level_;
  /// By the hash of a spawn's id.
  std::unordered_map<std::uint64_t, Numbers> numbers_;
  std::vector<SeenPlatform> platforms_;
  std::vector<SeenGate> gates_;
  /// For each gate, whether the hero has ever entered one of its openers.
  std::vector<bool> unlocked_;
  /// For each hazard, how far into its period it is, less the time.
  std::vector<Ticks> beatShifts_;
  int deaths_ = 0;
  int gateChanges_ = 0;
};

}  // namespace anabasis::routes
