#pragma once

#include "routes/model/HeroModel.hpp"
#include "world/view/View.hpp"

namespace anabasis::routes {

/// Keeps a model in step with the hero in view. What the view does not show, such as when his dash
/// is ready, comes from the input that he was given, or is assumed to be the worst.
class HeroTracker {
 public:
  /// Both must outlive it.
  HeroTracker(const LevelModel& level, const FixtureTracker& fixtures)
      : model_{.level = &level, .fixtures = &fixtures, .foot = level.start} {}

  /// False if he is not where the last input should have left him.
  bool observe(const View& view);
  /// The input of the coming tick.
  void act(InputFrame input) { model_.step(input); }
  void setAirJumps(int count) { model_.airJumps = count; }

  const HeroModel& model() const { return model_; }

 private:
  bool fits(const ActorView& hero) const;
  void startAfresh(const ActorView& hero, const HeroMoveView& move, Ticks now);
  void noteDash(const HeroMoveView& move, Ticks now);
  void noteArms(const HeroView& hero);

  HeroModel model_;
  Ticks seenAt_ = -1;
};

}  // namespace anabasis::routes
