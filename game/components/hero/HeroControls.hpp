#pragma once

#include "components/hero/rules/HeroStep.hpp"
#include "core/InputFrame.hpp"
#include "entities/Component.hpp"

namespace anabasis {

/// Turns input frames into presses and holds for the hero's other components.
class HeroControls final : public Component {
 public:
  /// Before each tick.
  void feed(InputFrame frame) {
    previous_ = current_;
    current_ = frame;
    taken_ = {};
  }

  /// The buttons as the hero's rules see them: none while he has no control, and none that
  /// take() has hidden.
  HeroInput input() const {
    return {hasControl() ? current_.without(taken_) : InputFrame{}, previous_, hasControl()};
  }
  bool held(Button button) const { return input().held(button); }
  /// Whether it went down on this tick.
  bool pressed(Button button) const { return input().pressed(button); }
  /// Like pressed(), but even while the hero is helpless.
  bool pressedAtAll(Button button) const {
    return current_.holds(button) && !previous_.holds(button);
  }
  /// Like pressed(), and hides the button from everybody else for the rest of the tick.
  bool take(Button button) {
    const bool wasPressed = pressed(button);
    taken_.set(button, true);
    return wasPressed;
  }

  /// -1, 0 or 1.
  float horizontal() const { return input().horizontal(); }
  float vertical() const { return input().vertical(); }

  /// Ignores every button for `duration`, in place of any earlier stun.
  void stun(Ticks duration) { stunEndsAt_ = time().now() + duration + 1; }
  void endStun() { stunEndsAt_ = longAgo; }
  bool hasControl() const { return alive_ && time().reached(stunEndsAt_); }

  void create() override;
  void addTo(StateHash& hash) const override { hash.add(stunEndsAt_); }

 private:
  InputFrame current_;
  InputFrame previous_;
  InputFrame taken_;
  Ticks stunEndsAt_ = longAgo;
  bool alive_ = true;
};

/// Whether the living hero stands within `range` of `who`, with no wall between them.
bool heroIsWithin(const Entity& who, float range);
/// Whether he stands within `range` of `who`, and has just pressed the interact key. Only the first
/// to ask is told so.
bool heroInteractsWith(const Entity& who, float range);

}  // namespace anabasis
