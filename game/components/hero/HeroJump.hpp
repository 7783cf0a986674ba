#pragma once

#include <optional>

#include "components/hero/HeroControls.hpp"
#include "components/hero/rules/JumpArc.hpp"
#include "components/movement/PhysicsComponent.hpp"

namespace anabasis {

/// The hero's vertical motion: jumps and their forgiveness, falls, and drops through platforms.
class HeroJump final : public Component {
 public:
  explicit HeroJump(const JumpSettings& settings)
      : Component{Phase::Contacts}, settings_(settings), arc_(settings) {}

  /// Once a tick, before advance(): starts a jump or a drop if one is asked for and allowed.
  void heedControls();
  /// Applies a tick of gravity, and returns the mean vertical speed during it.
  float advance();
  /// Ends any jump, and sets the vertical speed.
  void setSpeed(float speed);
  bool isDropping() const { return !time().reached(dropEndsAt_); }

  void create() override;
  void update(Phase phase) override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override { hash.add(speed_, supportedAt_, pressedAt_); }

 private:
  void leap(const Name& sort);
  void slidePastCorner(float rise);

  JumpSettings settings_;
  JumpArc arc_;
  const HeroControls* controls_ = nullptr;
  PhysicsComponent* physics_ = nullptr;

  float speed_ = 0.0F;
  float commanded_ = 0.0F;
  /// Where the jump began, for as long as its key is held.
  std::optional<float> takeOffY_;
  Ticks supportedAt_ = longAgo;
  Ticks pressedAt_ = longAgo;
  Ticks dropEndsAt_ = longAgo;
  Ticks landedAt_ = longAgo;
  int airJumpsUsed_ = 0;
};

}  // namespace anabasis
