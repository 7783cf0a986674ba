#pragma once

#include "entities/Component.hpp"

namespace anabasis {

struct FearSettings {
  /// A fight within this many tiles frightens the creature, and one within twice as many keeps it
  /// afraid.
  float radius = 7.0F;
  /// How far from the fight the creature wants to be.
  float safeDistance = 10.0F;
  Ticks calmsAfter = toTicks(4.0F);
};

/// Notices fights. Every fight has the hero in it, so he is what it runs from, but only while blows
/// are being struck: a hero who walks by frightens nobody.
class FearComponent final : public Component {
 public:
  /// Runs in the tick's last phase, when the journal holds the tick's attacks and wounds.
  explicit FearComponent(const FearSettings& settings)
      : Component{Phase::Tokens}, settings_(settings) {}

  bool isAfraid() const { return time().since(frightenedAt_) <= settings_.calmsAfter; }
  /// The creature's distance from the hero or the fight, as a fraction of `safeDistance`.
  float safety() const;
  /// The direction away from that.
  Facing escape() const;

  void create() override;
  void update(Phase phase) override;
  void addTo(StateHash& hash) const override { hash.add(frightenedAt_, danger_); }

 private:
  void frighten(Vec2 danger);
  /// Where the hero is or, if that is nearer, where the fight that frightened it was.
  Vec2 danger() const;

  FearSettings settings_;
  Ticks frightenedAt_ = longAgo;
  Vec2 danger_;
};

}  // namespace anabasis
