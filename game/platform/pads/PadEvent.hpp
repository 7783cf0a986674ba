#pragma once

#include <cstdint>
#include <map>

namespace anabasis {

/// A pad keeps it while it is connected, and no other pad gets it afterwards.
using PadId = std::int32_t;

/// Named as a pad's own axes are in the settings.
enum class PadAxis : std::uint8_t { X, Y, Z, R, U, V, HatX, HatY };

/// A button, or one end of an axis. The names are places, which are the same on every pad. Their
/// values follow a wired Xbox pad's own numbers, so the type can also hold any pad's own number.
enum class PadPart : std::uint8_t {
  South,
  East,
  West,
  North,
  LeftShoulder,
  RightShoulder,
  Back,
  Start,
  Guide,
  // 9 is no place, so that it can pause the many unknown pads that have their Start there.
  RightStick = 10,
  LeftStick,
  Misc,
  Paddle1,
  Paddle2,
  Paddle3,
  Paddle4,
  Touchpad,
  LeftStickLeft = 32,
  LeftStickRight,
  LeftStickUp,
  LeftStickDown,
  LeftTrigger = 37,
  RightTrigger = 39,
  RightStickLeft,
  RightStickRight,
  RightStickUp,
  RightStickDown,
  DpadLeft,
  DpadRight,
  DpadUp,
  DpadDown
};

inline constexpr int padButtonCount = static_cast<int>(PadPart::LeftStickLeft);

constexpr PadPart endOf(PadAxis axis, int sign) {
  return static_cast<PadPart>(padButtonCount + 2 * static_cast<int>(axis) + (sign > 0 ? 1 : 0));
}

/// What is printed on a pad. One that SDL knows, but of no such make, counts as the first.
enum class PadKind : std::uint8_t {
  Xbox360,
  XboxOne,
  PlayStation3,
  PlayStation4,
  PlayStation5,
  Switch,
  Unknown
};

struct PadModel {
  PadKind kind = PadKind::Xbox360;
  /// Where each of the pad's own numbers lies. Empty for an unknown pad.
  std::map<PadPart, PadPart> places;
};

/// A known pad reports whatever is done to it twice: by place, and by its own number. An unknown
/// one has only numbers.
struct PadEvent {
  enum class Kind : std::uint8_t { Plugged, Unplugged, Pressed, Released, Moved };

  Kind kind = Kind::Plugged;
  PadId pad = 0;
  bool isByPlace = false;
  /// What was pressed or released.
  PadPart part = PadPart::South;
  /// What moved. Its first reading says where it rests.
  PadAxis axis = PadAxis::X;
  /// From -100 to 100. A trigger rests at 0.
  float position = 0.0F;
  /// What was plugged in.
  PadModel model;
};

}  // namespace anabasis
