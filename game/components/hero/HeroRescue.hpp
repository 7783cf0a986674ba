#pragma once

#include <optional>

#include "core/EntityId.hpp"
#include "entities/Component.hpp"

namespace anabasis {

/// Hazards and falls cost health, and put the hero back on the last safe ground he stood on.
class HeroRescue final : public Component {
 public:
  explicit HeroRescue(int damage) : Component{Phase::Hits}, damage_(damage) {}

  /// Something has caught him. It does nothing while a rescue is under way.
  void begin();
  /// Where he stands now is no place to be put back on.
  void distrustGround();
  /// Where he would be put back.
  Vec2 placeOfReturn() const;

  void create() override;
  void update(Phase phase) override;
  void addTo(StateHash& hash) const override { hash.add(safeGround_); }

 private:
  bool isInHazard() const;
  bool isOnSafeGround() const;

  /// Forgets every safe place but the floor under the hero, if that is one.
  void startHere();
  void noteMovingFloor();

  /// What is known of `safeGround_`.
  enum class Trust : std::uint8_t { None, UnderTheStart, StoodOn };

  int damage_;
  Vec2 safeGround_;
  Trust trust_ = Trust::None;
  /// The moving floor that has borne him since he last stood on safe ground.
  EntityId movingFloor_;
  Ticks distrustedAt_ = longAgo;
  /// He is left in the hazard for a moment, so that the player sees what happened.
  std::optional<Ticks> rescueAt_;
};

}  // namespace anabasis
