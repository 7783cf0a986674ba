#pragma once

#include <optional>

#include "components/combat/BossComponent.hpp"
#include "components/movement/PhysicsMovementComponent.hpp"
#include "entities/Appearance.hpp"
#include "entities/Entity.hpp"

namespace anabasis {

struct ChainSettings {
  /// Where the ring is, from where the creature first stood, with x counted forwards.
  Vec2 ring;
  /// How many tiles it can go to each side of the ring. With none, the chain is only for show.
  std::optional<float> length;
  /// The phase of a boss fight in which it snaps, counted from 0.
  std::optional<int> snapsInPhase;
};

/// Keeps a creature chained to a ring.
class ChainComponent final : public Component {
 public:
  explicit ChainComponent(const ChainSettings& settings) : settings_(settings) {}
  [[deprecated("pass a ChainSettings")]] explicit ChainComponent(Vec2 offset) : settings_{offset} {}

  bool isWhole() const { return ring_.has_value(); }

  void create() override {
    ring_ = entity().ahead(settings_.ring);
    auto* movement = entity().find<PhysicsMovementComponent>();
    if (movement != nullptr && settings_.length) {
      movement->setTether(std::pair{ring_->x - *settings_.length, ring_->x + *settings_.length});
    }
    entity().events().on(events::bossPhaseBegan, [this, movement](int phase) {
      if (ring_ && settings_.snapsInPhase && phase >= *settings_.snapsInPhase) {
        entity().cueAt(lerp(*ring_, entity().centre(), 0.5F), "chainSnap");
        ring_.reset();
        movement->setTether(std::nullopt);
      }
    });
  }
  void describe(Appearance& appearance) const override { appearance.chainedTo = ring_; }

 private:
  ChainSettings settings_;
  std::optional<Vec2> ring_;
};

}  // namespace anabasis
