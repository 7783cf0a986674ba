#pragma once

#include "components/hero/HeroControls.hpp"

namespace anabasis {

/// Ladders. Up or down takes hold; a jump, a dash, a hit or either end lets go.
class HeroClimb final : public Component {
 public:
  /// `speed` is in tiles a second.
  explicit HeroClimb(float speed) : Component{Phase::Input}, speed_(speed) {}

  bool isActive() const { return active_; }
  /// While active: what takes him along the ladder, and no farther than its ends.
  Vec2 velocity() const;
  void letGo();

  void create() override;
  void update(Phase phase) override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override { hash.add(active_); }

 private:
  void takeHold(float direction);

  float speed_;
  bool active_ = false;
  Ticks letGoAt_ = longAgo;
  float x_ = 0.0F;
  float bottom_ = 0.0F;
  float top_ = 0.0F;
};

}  // namespace anabasis
