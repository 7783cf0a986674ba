#pragma once

#include <optional>

#include "components/movement/Crowd.hpp"
#include "components/movement/Footing.hpp"
#include "components/movement/Hop.hpp"
#include "components/movement/PhysicsComponent.hpp"

namespace anabasis {

/// In tiles a second squared.
inline constexpr float creatureGravity = 50.0F;

struct MovementSettings {
  /// In tiles a second.
  float walkSpeed = 1.5F;
  float runSpeed = 3.0F;
  /// How much of a hit's knockback moves the creature: 0 for the immovable.
  float lightness = 1.0F;
  bool flies = false;
  /// How high above its target's feet a flyer keeps its own.
  float altitude = 1.0F;
  /// How long it takes to turn round.
  Ticks turnTime = 0;
  /// Between shots it hops up onto a ledge, if it can shoot from there.
  bool takesHeight = false;
};

enum class Pace : std::uint8_t {
  Walk,
  /// A run that queues behind creatures standing in the way.
  Run,
  /// A run that passes creatures standing in the way.
  Hurry
};

/// Takes a creature where its task wants it. A walker never steps off a ledge or into a hazard
/// unless it is propelled, and creatures that stand make room for each other.
class PhysicsMovementComponent final : public Component {
 public:
  PhysicsMovementComponent(const MovementSettings& settings, Crowd& crowd)
      : Component{Phase::Movement}, settings_(settings), crowd_(crowd) {}

  /// Orders the creature to a point. A walker uses only the target's x.
  void setTarget(Vec2 target, Pace pace);
  /// Stays, facing `focus`, and only shuffles to leave another creature's spot.
  void standFacing(Vec2 focus);
  /// Like setTarget(), but it hops up or down a step of one tile on the way.
  void chase(Vec2 target, Pace pace);
  /// Moves to a point while it faces `focus`, backwards if need be.
  void shuffleTo(Vec2 target, Vec2 focus, Pace pace = Pace::Walk);
  /// Faces a point, once it has wanted to for its `turnTime`. Call it on every tick. True when it
  /// does.
  bool turnTowards(Vec2 point);
  /// Nothing but rock stops a hop once it has begun.
  void beginHop(const Hop& hop);
  /// Whether it is on a hop, or being propelled along a leap.
  bool isInFlight() const { return hop_.has_value() || time().since(propelledAt_) <= 1; }
  /// Keeps it between two values of x, as walls would. None lets it go.
  void setTether(std::optional<std::pair<float, float>> span) { tether_ = span; }
  bool tetherReaches(float x) const {
    return !tether_ || (x >= tether_->first && x <= tether_->second);
  }

  /// Its place among those who press the hero. Report it with enterPost() on every such tick.
  Encirclement::Post& post() { return post_; }
  const Encirclement::Post& post() const { return post_; }
  /// Whether post() holds an answer to the last tick's report.
  bool hasPost() const { return time().since(postedAt_) <= 1; }
  void enterPost();
  void stop() { order_ = Order::None; }

  /// While rooted, by an attack or a stagger, the creature neither follows its orders nor turns.
  void setRooted(bool rooted) { rooted_ = rooted; }
  bool isRooted() const { return rooted_; }
  /// Moves the creature at this velocity for one tick, rooted or not.
  void drive(Vec2 velocity) { drive_ = velocity; }
  /// Gives the creature exactly this velocity for one tick, ignoring orders, knockback, gravity and
  /// ledges.
  void propel(Vec2 velocity) {
    propulsion_ = velocity;
    propelledAt_ = time().now();
  }

  /// Sets the multiplier on running speed.
  void setHaste(float haste) { haste_ = haste; }

  float speedAt(Pace pace) const {
    return pace == Pace::Walk ? settings_.walkSpeed : settings_.runSpeed * haste_;
  }
  Obstacle obstacleTowards(Facing direction, float speed) const;
  float distanceTo(Vec2 target) const;
  /// Whether the creature had a target on the latest tick and could get no nearer.
  bool isBlocked() const { return blocked_; }
  /// Whether the creature waited behind another on the latest tick.
  bool isQueued() const { return queued_; }
  /// The terrain that kept the creature from its target on the latest tick.
  Obstacle obstacle() const { return obstacle_; }
  /// Whether the creature has moved by itself in the last few ticks.
  bool isMoving() const;
  const MovementSettings& settings() const { return settings_; }

  void create() override;
  void update(Phase phase) override;
  void dispose() override {
    crowd_.leave(spot_);
    crowd_.encirclement().leave(post_);
  }
  void addTo(StateHash& hash) const override {
    hash.add(order_, goal_, knockback_, hop_ ? hopTicks_ : -1, turnTicks_, post_.crossingLeft);
  }

 private:
  enum class Order : std::uint8_t { None, Go, Stand, Chase, Shuffle };

  Vec2 followOrder();
  Vec2 shuffleVelocity();
  void followHop();
  Vec2 velocityToGoal(Facing direction);
  float sidestep(Facing forwards);
  void moveBody(Vec2 wanted);
  void updateSpot();

  MovementSettings settings_;
  Crowd& crowd_;
  Crowd::Spot spot_;
  PhysicsComponent* physics_ = nullptr;

  Order order_ = Order::None;
  Vec2 goal_;
  Pace pace_ = Pace::Walk;
  float haste_ = 1.0F;
  bool rooted_ = false;
  bool blocked_ = false;
  bool queued_ = false;
  Obstacle obstacle_ = Obstacle::None;
  /// The creature stepped back for the one in front, and will not walk into that one again.
  bool deferring_ = false;
  std::optional<Vec2> drive_;
  std::optional<Vec2> propulsion_;
  float knockback_ = 0.0F;
  Ticks movedAt_ = longAgo;
  Ticks propelledAt_ = longAgo;
  Ticks postedAt_ = longAgo;
  std::optional<Hop> hop_;
  Ticks hopTicks_ = 0;
  /// What a shuffle faces.
  Vec2 focus_;
  /// How many ticks it has wanted to turn round, and the latest of them.
  Ticks turnTicks_ = 0;
  Ticks turnAskedAt_ = longAgo;
  std::optional<std::pair<float, float>> tether_;
  Encirclement::Post post_;
};

}  // namespace anabasis
