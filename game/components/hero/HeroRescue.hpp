#pragma once

#include <optional>

#include "entities/Component.hpp"

namespace anabasis {

/// Hazards and falls cost health, and put the hero back on the last safe ground he stood on.
class HeroRescue final : public Component {
 public:
  explicit HeroRescue(int damage) : Component{Phase::Hits}, damage_(damage) {}

  /// Something has caught him. It does nothing while a rescue is under way.
  void begin();
  /// Where he stands now is no place to be put back on.
  void distrustGround() { distrustedAt_ = time().now(); }

  void create() override;
  void update(Phase phase) override;
  void addTo(StateHash& hash) const override { hash.add(safeGround_); }

 private:
  bool isInHazard() const;
  bool isOnSafeGround() const;

  int damage_;
  Vec2 safeGround_;
  Ticks distrustedAt_ = longAgo;
  /// He is left in the hazard for a moment, so that the player sees what happened.
  std::optional<Ticks> rescueAt_;
};

}  // namespace anabasis
