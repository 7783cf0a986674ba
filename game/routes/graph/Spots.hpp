#pragma once

#include <deque>
#include <optional>
#include <unordered_map>
#include <vector>

#include "routes/model/HeroModel.hpp"

namespace anabasis::routes {

inline Vec2 footInCell(int x, int y) {
  return {static_cast<float>(x) + 0.5F, static_cast<float>(y)};
}

using SpotId = int;

enum class Support : std::uint8_t { Ground, Rung, Crumble, Lift, Air };

/// Somewhere for the hero to be. A floor is a run of spots that he moves along without a jump: a
/// stretch of ground, a ladder, or a platform. A lift has a row of spots at each of several stops.
struct Spot {
  /// Whether the hero is on this spot's floor.
  bool bears(const HeroModel& hero) const;
  /// The spot's x at `time`, allowing for the movement of its lift.
  float xFor(const HeroModel& hero, Ticks time) const {
    return homeX + hero.offsetOf(platform, time).x;
  }
  /// Whether its floor ends just there, on the side that the sign of `way` points to.
  bool hasEdge(float way) const {
    return support != Support::Rung && homeX == (way < 0 ? span.min.x : span.max.x);
  }

  Vec2 foot;
  Support support = Support::Ground;
  /// The spots of this spot's floor are numbered from `first` to `last`.
  SpotId first = 0;
  SpotId last = 0;
  /// The box from the floor's first spot to its last, with a lift at its home position.
  Box span;
  float homeX = 0.0F;
  union {
    int platform = none;
    [[deprecated("use platform")]] int deck;
  };
  /// On a lift: how many spots each stop has, and a time (`age`) at which the lift is at this
  /// spot's stop.
  int perStop = 0;
  Ticks age = 0;
};

/// Numbers the spots of a level, a floor at a time as they are asked for. References stay valid.
class Spots {
 public:
  explicit Spots(const LevelModel& level) : level_(level) {}

  const Spot& operator[](SpotId id) const { return spots_[static_cast<std::size_t>(id)]; }
  std::size_t count() const { return spots_.size(); }

  /// The ground or the rung on which the hero would have his feet in that cell.
  std::optional<SpotId> inCell(int x, int y);
  /// The first spot of a platform.
  SpotId onPlatform(int platform);
  /// The nearest spot on the floor that the hero is on.
  std::optional<SpotId> under(const HeroModel& hero);
  std::vector<SpotId> within(const Box& box);
  /// Adds a spot with no floor, from which the hero can only fall.
  SpotId addInAir(Vec2 foot);

  /// Whether the hero can stay at a spot for as long as he likes.
  bool isRestful(SpotId id) const;
  /// A model of the hero standing at a spot, when the lifts have run for `age` ticks.
  HeroModel heroAt(SpotId id, Ticks age) const;

  [[deprecated("use onPlatform")]] SpotId onDeck(int platform) { return onPlatform(platform); }

 private:
  bool isRung(int x, int y) const;
  std::int64_t keyOf(int x, int y) const { return std::int64_t{y} * level_.map.width() + x; }
  void addFloorThrough(int x, int y, Support support);
  SpotId nearestOf(SpotId first, Vec2 point) const;

  const LevelModel& level_;
  std::deque<Spot> spots_;
  std::unordered_map<std::int64_t, SpotId> byCell_;
  std::unordered_map<int, SpotId> byPlatform_;
};

}  // namespace anabasis::routes
