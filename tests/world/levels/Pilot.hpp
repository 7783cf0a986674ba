#pragma once

#include <functional>
#include <string_view>

#include "support/Scenario.hpp"

namespace anabasis {

/// Plays the hero through input frames alone, one manoeuvre at a time. It steers by what it sees,
/// so a route outlasts small changes to his tuning. A manoeuvre that fails throws, and says where.
class Pilot {
 public:
  enum class Trick : std::uint8_t { None, Dash, Bounce };

  explicit Pilot(Scenario& scenario) : scenario_(scenario) {}

  /// Hops up any step in the way, and walks off any ledge.
  void runTo(float x);
  /// Takes off at the ledge, or when near enough, and must land at `foot`.
  void jumpTo(Vec2 foot, Trick trick = Trick::None);
  /// Off the urn at `x`, to land at `foot`.
  void bounceOffUrn(float x, Vec2 foot);
  /// Up or down the ladder in the column at `foot`.
  void climbTo(Vec2 foot);
  /// Through the one-way platform that he stands on.
  void drop();
  /// Waits for the lift to come from its end at `foot`, steps on, and rides it back there.
  void ride(std::string_view lift, Vec2 foot);
  /// Spears each creature on his floor between the two x, until none is left.
  void clearFloor(float left, float right);
  void throwJavelin();
  void wait(float seconds);

  /// The length of his path so far, in tiles, leaving out the fights.
  float travelled() const { return travelled_; }
  /// How often he has touched spikes.
  int mishaps() const { return mishaps_; }

 private:
  Vec2 position() const { return scenario_.hero().position(); }
  bool isGrounded() const;
  InputFrame steerTo(float x) const;
  bool hasSomethingToBounceOn() const;
  const Entity* nearestFoe(const Box& floor) const;
  void step(InputFrame held);
  void until(std::string_view goal, const std::function<bool()>& done,
             const std::function<InputFrame()>& held);
  [[noreturn]] void fail(std::string_view goal) const;

  Scenario& scenario_;
  InputFrame lastHeld_;
  float travelled_ = 0.0F;
  int mishaps_ = 0;
};

}  // namespace anabasis
