#pragma once

#include <functional>
#include <string_view>

#include "support/Scenario.hpp"

namespace anabasis {

/// Plays the hero through input frames alone, one manoeuvre at a time. It is for the short scripts
/// that no bot would choose, such as a bounce or a fall. A manoeuvre that fails throws, and says
/// where.
class Pilot {
 public:
  explicit Pilot(Scenario& scenario) : scenario_(scenario) {}

  /// Hops up any step in the way, and walks off any ledge.
  void runTo(float x);
  /// Takes off at the ledge, or when near enough, and must land at `foot`.
  void jumpTo(Vec2 foot);
  /// Off the urn at `x`, to land at `foot`.
  void bounceOffUrn(float x, Vec2 foot);
  /// Up or down the ladder in the column at `foot`.
  void climbTo(Vec2 foot);
  void wait(float seconds);

 private:
  Vec2 position() const { return scenario_.hero().position(); }
  bool isGrounded() const;
  InputFrame steerTo(float x) const;
  bool isOverAnUrn() const;
  void step(InputFrame held);
  void until(std::string_view goal, const std::function<bool()>& done,
             const std::function<InputFrame()>& held);
  [[noreturn]] void fail(std::string_view goal) const;

  Scenario& scenario_;
  InputFrame lastHeld_;
};

}  // namespace anabasis
