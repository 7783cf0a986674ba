#pragma once

#include "components/hero/HeroControls.hpp"
#include "components/hero/rules/HeroSettings.hpp"

namespace anabasis {

class HeroMotor;

/// The special attack: a few thrown javelins, refilled at checkpoints.
class HeroJavelin final : public Component {
 public:
  explicit HeroJavelin(const JavelinSettings& settings)
      : Component{Phase::Attacks}, settings_(settings) {}

  int capacity() const;
  int remaining() const { return capacity() - thrown_; }
  bool isThrowing() const;

  void create() override;
  void update(Phase phase) override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override { hash.add(thrown_, thrownAt_); }

 private:
  JavelinSettings settings_;
  HeroMotor* motor_ = nullptr;
  int thrown_ = 0;
  Ticks thrownAt_ = longAgo;
};

}  // namespace anabasis
