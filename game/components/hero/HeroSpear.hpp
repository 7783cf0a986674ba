#pragma once

#include <optional>
#include <vector>

#include "components/hero/HeroControls.hpp"
#include "core/Box.hpp"
#include "core/EntityId.hpp"

namespace anabasis {

struct SpearSettings {
  struct Thrust {
    int damage = 10;
    Ticks duration = toTicks(0.3F);
    /// In tiles a second.
    float knockback = 5.0F;
  };

  /// In tiles, from his middle to the nearest point of a target.
  float reach = 2.0F;
  /// One to three. Thrusts up and down are like the first.
  std::vector<Thrust> chain;
  /// How long after a thrust the next still continues the chain.
  Ticks chainWindow = toTicks(0.35F);
};

/// The three-hit chain, the up thrust, and the down thrust that bounces.
class HeroSpear final : public Component {
 public:
  explicit HeroSpear(SpearSettings settings)
      : Component{Phase::Attacks, Phase::Hits}, settings_(std::move(settings)) {}

  bool isThrusting() const { return !time().reached(endsAt_); }
  /// Until the point has been drawn back, he cannot turn round.
  bool isCommitted() const;
  /// Where the point is, while it can hit.
  std::optional<Box> hitBox() const;

  void create() override;
  void update(Phase phase) override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override { hash.add(endsAt_, link_, aim_); }

 private:
  enum class Aim : std::uint8_t { Forward, Up, Down };

  void heedControls();
  void begin();
  void strikeTargets();
  float progress() const;
  Box area() const;
  Name clip() const;

  SpearSettings settings_;
  Ticks pressedAt_ = longAgo;
  Ticks endsAt_ = longAgo;
  std::size_t link_ = 0;
  Aim aim_ = Aim::Forward;
  bool bounced_ = false;
  /// Each thrust hits a target once.
  std::vector<EntityId> struck_;
};

}  // namespace anabasis
