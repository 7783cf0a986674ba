#pragma once

#include "ai/navigation/NavGraph.hpp"
#include "components/movement/PhysicsMovementComponent.hpp"
#include "entities/Events.hpp"

namespace anabasis {

namespace events {
/// Something stopped a leap. The payload is a point of that thing.
inline constexpr Event<Vec2> leapBlocked{"leapBlocked"};
}  // namespace events

/// Takes a creature along one drop or jump: crouch, flight, landing. It steers the body along the
/// link's arc and leaves collisions to the physics, so a leap can fail.
class LeapComponent final : public Component {
 public:
  explicit LeapComponent(Ticks crouch) : Component{Phase::Contacts}, crouch_(crouch) {}

  /// Starts a leap. The creature must stand where the link starts. Being rooted during the crouch
  /// calls the leap off. Nothing else does: neither orders nor knockback move it until it lands.
  void begin(const Link& link);
  bool isLeaping() const { return phase_ != LeapPhase::Grounded; }
  /// Where the creature will land. None unless it is leaping and on course.
  std::optional<Vec2> destination() const;
  /// The link being followed. Null unless the creature is leaping and on course.
  const Link* link() const { return destination() ? link_ : nullptr; }

  void create() override;
  void update(Phase phase) override;
  void describe(Appearance& appearance) const override;
  void addTo(StateHash& hash) const override { hash.add(phase_, elapsed_); }

 private:
  enum class LeapPhase : std::uint8_t { Grounded, Crouching, OnArc, Falling };

  void enter(LeapPhase stage);
  void crouch();
  void followArc();
  void landIfGrounded();

  Ticks crouch_;
  PhysicsComponent* physics_ = nullptr;
  PhysicsMovementComponent* movement_ = nullptr;
  const Link* link_ = nullptr;
  LeapPhase phase_ = LeapPhase::Grounded;
  /// The time spent in the current phase.
  Ticks elapsed_ = 0;
};

}  // namespace anabasis
