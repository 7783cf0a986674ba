#pragma once

#include "entities/Component.hpp"

namespace anabasis {

/// Holds the hero in stone after a petrifying hit, until it wears off or the next hit breaks it.
class PetrifiedComponent final : public Component {
 public:
  PetrifiedComponent() : Component{Phase::Death} {}

  Ticks ticksLeft() const { return std::max(endsAt_ - time().now(), 0); }

  void create() override;
  void update(Phase phase) override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override { hash.add(endsAt_); }

 private:
  void breakFree();

  Ticks endsAt_ = longAgo;
};

}  // namespace anabasis
