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

  /// It has seen the hero, and he has not gone far since.
  bool isEngaged() const { return engaged_; }

  void create() override;
  void update(Phase phase) override;

 private:
  void enterDuePhase();

  std::vector<float> phaseFractions_;
  bool engaged_ = false;
};

}  // namespace anabasis
