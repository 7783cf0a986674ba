#pragma once

#include <optional>
#include <vector>

#include "components/hero/HeroControls.hpp"
#include "components/hero/rules/HeroSettings.hpp"
#include "core/Box.hpp"
#include "core/EntityId.hpp"

namespace anabasis {

class HeroMotor;

/// The three-hit chain, the up thrust, and the down thrust that bounces. This deals their damage;
/// their timing and reach are in rules/HeroArms.
class HeroSpear final : public Component {
 public:
  explicit HeroSpear(SpearSettings settings)
      : Component{Phase::Attacks, Phase::Hits}, settings_(std::move(settings)) {}

  bool isThrusting() const;
  /// Until the point has been drawn back, he cannot turn round.
  bool isCommitted() const;
  /// Where the point is, while it can hit.
  std::optional<Box> hitBox() const;

  void create() override;
  void update(Phase phase) override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override;

 private:
  /// How many times as long his items make the spear.
  float lengthening() const;
  void strikeTargets(const Box& point);
  /// Once a thrust, if it ends the chain and he owns something that makes a wave.
  void sendWave();
  Name clip() const;

  SpearSettings settings_;
  HeroMotor* motor_ = nullptr;
  bool bounced_ = false;
  bool sentWave_ = false;
  /// Each thrust hits a target once.
  std::vector<EntityId> struck_;
};

}  // namespace anabasis
