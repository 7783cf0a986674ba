#pragma once

#include <optional>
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
  /// Whether the current runs on the tick that begins at `time`.
  bool runs(int current, Ticks time) const;
  /// As last seen. A cracked wall is thrown once it is broken.
  bool isThrown(int number) const { return thrown_[static_cast<std::size_t>(number)]; }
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
    int current = none;
    int switchNumber = none;
  };

  void forgetGates();
  void noteOpeners(Vec2 hero);
  /// A tripwire or a fight is not drawn, so what it opens out of view is taken to open at his
  /// touch.
  void noteUnseenSwitches(const Box& hero);
  void noteSwitch(int number, const FixtureFacts& facts);
  void noteGifts(Abilities abilities);
  void setShut(int gate, bool shut);
  void see(const Numbers& numbers, const FixtureFacts& facts, Ticks now);

  const LevelModel& level_;
  /// By the hash of a spawn's id.
  std::unordered_map<std::uint64_t, Numbers> numbers_;
  std::vector<SeenPlatform> platforms_;
  std::vector<SeenGate> gates_;
  /// For each gate, whether the hero has ever entered one of its openers.
  std::vector<bool> unlocked_;
  /// For each hazard and each current, how far into its period it is, less the time. None while it
  /// is off.
  std::vector<std::optional<Ticks>> beatShifts_;
  std::vector<std::optional<Ticks>> currentShifts_;
  std::vector<bool> thrown_;
  int deaths_ = 0;
  int gateChanges_ = 0;
};

}  // namespace anabasis::routes
