#pragma once

#include "components/hero/HeroControls.hpp"

namespace anabasis {

struct JavelinSettings {
  /// Its first upward speed and its fall, in tiles and seconds.
  static constexpr float lift = 1.5F;
  static constexpr float gravity = 8.0F;
  /// Where it leaves him, as a share of his height.
  static constexpr float handHeight = 0.75F;

  int count = 3;
  int damage = 15;
  /// In tiles a second.
  float speed = 24.0F;
  Ticks cooldown = toTicks(0.35F);
};

/// The special attack: a few thrown javelins, refilled at checkpoints.
class HeroJavelin final : public Component {
 public:
  explicit HeroJavelin(const JavelinSettings& settings)
      : Component{Phase::Attacks}, settings_(settings) {}

  int capacity() const;
  int remaining() const { return capacity() - thrown_; }
  bool isThrowing() const { return time().since(thrownAt_) < settings_.cooldown; }

  void create() override;
  void update(Phase phase) override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override { hash.add(thrown_, thrownAt_); }

 private:
  JavelinSettings settings_;
  int thrown_ = 0;
  Ticks thrownAt_ = longAgo;
};

}  // namespace anabasis
