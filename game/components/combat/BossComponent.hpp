#pragma once

#include <vector>

#include "entities/Component.hpp"

namespace anabasis {

/// A creature whose health gets a bar, and whose attacks may change as that health falls.
class BossComponent final : public Component {
 public:
  /// A new phase begins when health falls to each of these fractions.
  explicit BossComponent(std::vector<float> phaseFractions)
      : Component{Phase::Perception}, phaseFractions_(std::move(phaseFractions)) {}

  /// It has seen the hero in the last few seconds.
  bool isEngaged() const { return time().since(sawHeroAt_) < 3 * ticksPerSecond; }

  void create() override;
  void update(Phase phase) override;

 private:
  void enterDuePhase();

  std::vector<float> phaseFractions_;
  Ticks sawHeroAt_ = longAgo;
};

}  // namespace anabasis
