#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace anabasis {

enum class Button : std::uint8_t {
  Left,
  Right,
  Up,
  Down,
  Jump,
  Attack,
  Special,
  Dash,
  Shield,
  Interact,
  Item,
  Cycle,
  // The keys of a range trial are input like any other, so that a recording replays them.
  Station1,
  Station2,
  Station3,
  Station4,
  Station5,
  Reset,
  // The invulnerability assist is recorded as input too: it is on for as long as this is held.
  Invulnerable
};

/// The buttons' names in input files, in the order of Button.
inline constexpr std::array<std::string_view, 19> buttonNames{
    "left",     "right",    "up",       "down",  "jump",        "attack",   "special",
    "dash",     "shield",   "interact", "item",  "cycle",       "station1", "station2",
    "station3", "station4", "station5", "reset", "invulnerable"};

/// The buttons held during one tick: the simulation's only input, from players and files alike.
class InputFrame {
 public:
  constexpr InputFrame() = default;
  constexpr InputFrame(std::initializer_list<Button> buttons) {
    for (const Button button : buttons) {
      set(button, true);
    }
  }

  constexpr bool holds(Button button) const { return (bits_ & bitOf(button)) != 0; }
  constexpr void set(Button button, bool held) {
    bits_ = held ? bits_ | bitOf(button) : bits_ & ~bitOf(button);
  }
  /// The buttons that this holds and `other` does not.
  constexpr InputFrame without(InputFrame other) const {
    InputFrame rest;
    rest.bits_ = bits_ & ~other.bits_;
    return rest;
  }
  constexpr bool operator==(const InputFrame&) const = default;

 private:
  static constexpr std::uint32_t bitOf(Button button) {
    return 1U << static_cast<unsigned>(button);
  }

  std::uint32_t bits_ = 0;
};

/// -1, 0 or 1, from a pair of opposite buttons.
constexpr float axisOf(InputFrame input, Button negative, Button positive) {
  return (input.holds(positive) ? 1.0F : 0.0F) - (input.holds(negative) ? 1.0F : 0.0F);
}

}  // namespace anabasis
