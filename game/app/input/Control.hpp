#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <SFML/Window/Joystick.hpp>
#include <SFML/Window/Keyboard.hpp>

#include "platform/pads/PadEvent.hpp"

namespace anabasis {

using Key = sf::Keyboard::Key;

enum class Device : std::uint8_t { Keyboard, Pad };

/// Something that a finger can press: a key, a pad's button, or one direction of a pad's axis.
/// A pad's are places, numbered as PadPart says, unless Bindings::padsByNumber is set.
class Control {
 public:
  constexpr Control(Key key) : device_(Device::Keyboard), code_(key) {}
  static constexpr Control padButton(unsigned number) {
    return {Device::Pad, static_cast<int>(number)};
  }
  static constexpr Control padAxis(sf::Joystick::Axis axis, int sign) {
    return {Device::Pad, int{sf::Joystick::ButtonCount} + 2 * axis + (sign > 0 ? 1 : 0)};
  }
  static constexpr Control padPart(PadPart part) { return {Device::Pad, static_cast<int>(part)}; }

  constexpr Device device() const { return device_; }
  constexpr bool operator==(const Control&) const = default;
  constexpr bool operator<(const Control& other) const {
    return device_ != other.device_ ? device_ < other.device_ : code_ < other.code_;
  }

 private:
  constexpr Control(Device device, int code) : device_(device), code_(code) {}

  Device device_;
  int code_;
};

struct ControlName {
  Control control;
  /// As the settings file spells it. For a key, that is X11's name for it on a US keyboard.
  std::string name;
  /// As a prompt shows it. A pad's are in brackets, which makes their caps round.
  std::string legend;
};

/// Every control of a device. A pad's are named by number, with a wired Xbox pad's legends.
const std::vector<ControlName>& controlsOf(Device device);
/// Null for a key that SFML cannot tell from the others.
const ControlName* nameOf(Control control);

}  // namespace anabasis
