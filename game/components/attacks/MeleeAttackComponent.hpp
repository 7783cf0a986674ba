#pragma once

#include <vector>

#include "components/combat/AttackComponent.hpp"

namespace anabasis {

struct MeleeSettings {
  /// One way of striking: the heights that it covers, in tiles above the feet.
  struct Blow {
    Name clip;
    float low = 0.0F;
    float high = 1.8F;
  };

  /// Each attack uses the next in turn. There is at least one.
  std::vector<Blow> blows;
  /// How far the attacker lunges during the strike, in tiles.
  float lunge = 0.0F;
  /// How far the box reaches forwards, if not to the attack's range, and how far backwards.
  std::optional<float> reach;
  float behind = 0.0F;
};

/// Strikes a box that reaches from the attacker's middle out to its range.
class MeleeAttackComponent final : public AttackComponent {
 public:
  MeleeAttackComponent(const AttackSpec& spec, MeleeSettings settings)
      : AttackComponent(spec), settings_(std::move(settings)), turn_(settings_.blows.size() - 1) {}

  void create() override;

  bool canReach(const Entity& target, Vec2 foot) const override;

 private:
  void continueStrike() override;
  void testHit(Entity& target) override;
  void warn(Appearance& appearance, Warning base) const override;
  const Name& clipName() const override { return settings_.blows[turn_].clip; }

  /// With `further` tiles more in front.
  Box area(float further) const;

  MeleeSettings settings_;
  std::size_t turn_;
};

}  // namespace anabasis
