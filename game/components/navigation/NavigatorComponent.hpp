#pragma once

#include <memory>

#include "ai/navigation/RouteFinder.hpp"
#include "components/navigation/LeapComponent.hpp"
#include "components/navigation/Setbacks.hpp"

namespace anabasis {

/// Takes a walker anywhere it can get to: it finds the route, runs to each leap, and hands that to
/// the LeapComponent. A goal in mid-air means the floor under it, and one where the body does not
/// fit means the nearest spot where it does.
class NavigatorComponent final : public Component {
 public:
  enum class Progress : std::uint8_t { Arrived, Moving, NoRoute };

  /// `graph` must be the one for this creature's body.
  explicit NavigatorComponent(const NavGraph& graph)
      : graph_(graph),
        ownFinder_(std::make_unique<RouteFinder>(graph)),
        finder_(*ownFinder_),
        barriers_(graph) {}
  /// Uses a shared `finder`, which must outlive the component.
  explicit NavigatorComponent(RouteFinder& finder)
      : graph_(finder.graph()), finder_(finder), barriers_(graph_) {}

  /// Moves towards a goal. Call it on every tick, in the Decisions phase. The goal may move. With
  /// no route the creature stands and faces the goal. `lastLeg` is its pace once no leap is left:
  /// at a Run it queues behind others who stand at the goal.
  Progress travelTo(Vec2 foot, Pace lastLeg = Pace::Hurry);
  /// Stops travelling. A leap that has begun still finishes.
  void stop();

  /// The length of the route to a point, in tiles, with a little extra for each leap. None if there
  /// is no route. It has no effect on the current travel, and can be asked at any time.
  std::optional<float> routeLength(Vec2 foot) const;
  /// True from the crouch until the landing.
  bool isLeaping() const { return leap_->isLeaping(); }

  struct Travel {
    /// The remaining leaps in order, starting with any that is under way.
    std::vector<const Link*> leaps;
    Vec2 goal;
    bool hasRoute = false;
    bool isLeaping = false;
  };

  /// The rest of the route, if the creature was travelling on the latest tick. Asking has no
  /// effect.
  std::optional<Travel> currentTravel() const;
  [[deprecated("use currentTravel")]] std::optional<Travel> journey() const {
    return currentTravel();
  }
  const NavGraph& graph() const { return graph_; }

  void create() override;

  using Journey [[deprecated("use Travel")]] = Travel;

 private:
  /// What the latest search found, and what it was asked.
  struct Plan {
    SpanId startSpan = 0;
    Foothold goal;
    Ticks madeAt = longAgo;
    bool hasRoute = false;
    /// The next drop or jump. Null when the rest is a walk.
    const Link* nextLeap = nullptr;
  };

  bool planServes(const Foothold& start, const Foothold& goal) const;
  void makePlan(const Foothold& start, const Foothold& goal);
  Progress followPlan(const Foothold& goal, Pace lastLeg);
  void runTo(Vec2 foot, Pace pace);
  void noteSetback(Vec2 spot);
  /// The route from where the creature stands or will land.
  const Route* routeTo(Vec2 foot, Barriers& barriers) const;
  const Route* search(const Foothold& start, const Foothold& goal, Barriers& barriers) const;

  const NavGraph& graph_;
  std::unique_ptr<RouteFinder> ownFinder_;
  /// `finder_` and `barriers_` are only scratch space.
  RouteFinder& finder_;
  mutable Barriers barriers_;
  /// For routeLength(), which must not disturb the barriers of the route being followed.
  mutable Barriers queryBarriers_{graph_};

  const PhysicsComponent* physics_ = nullptr;
  PhysicsMovementComponent* movement_ = nullptr;
  LeapComponent* leap_ = nullptr;
  Plan plan_;
  Setbacks setbacks_;
  Ticks ranAt_ = longAgo;
  Vec2 goal_;
  Ticks travelledAt_ = longAgo;
};

}  // namespace anabasis
