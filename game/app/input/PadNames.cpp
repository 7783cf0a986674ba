#include "app/input/PadNames.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace anabasis {
namespace {

struct PlaceNames {
  PadPart place;
  std::string_view name;
  /// In the order of PadKind. One that is left out is the same as the one before it.
  std::array<std::string_view, static_cast<std::size_t>(PadKind::Unknown)> legends;
};

constexpr auto namesOfPlaces = [] {
  using enum PadPart;
  return std::to_array<PlaceNames>(
      {{South, "south", {"A", "", "✕", "", "", "B"}},
       {East, "east", {"B", "", "○", "", "", "A"}},
       {West, "west", {"X", "", "□", "", "", "Y"}},
       {North, "north", {"Y", "", "△", "", "", "X"}},
       {LeftShoulder, "leftShoulder", {"LB", "", "L1", "", "", "L"}},
       {RightShoulder, "rightShoulder", {"RB", "", "R1", "", "", "R"}},
       {LeftTrigger, "leftTrigger", {"LT", "", "L2", "", "", "ZL"}},
       {RightTrigger, "rightTrigger", {"RT", "", "R2", "", "", "ZR"}},
       {Back, "back", {"Back", "View", "Select", "Share", "Create", "–"}},
       {Start, "start", {"Start", "Menu", "Start", "Options", "", "+"}},
       {Guide, "guide", {"Guide", "Xbox", "PS", "", "", "Home"}},
       {LeftStick, "leftStick", {"LS", "", "L3", "", "", "L stick"}},
       {RightStick, "rightStick", {"RS", "", "R3", "", "", "R stick"}},
       {Misc, "misc", {"Share", "", "Mute", "", "", "Capture"}},
       {Paddle1, "paddle1", {"P1"}},
       {Paddle2, "paddle2", {"P2"}},
       {Paddle3, "paddle3", {"P3"}},
       {Paddle4, "paddle4", {"P4"}},
       {Touchpad, "touchpad", {"Touchpad"}},
       {DpadLeft, "dpadLeft", {"←"}},
       {DpadRight, "dpadRight", {"→"}},
       {DpadUp, "dpadUp", {"↑"}},
       {DpadDown, "dpadDown", {"↓"}},
       {LeftStickLeft, "leftStickLeft", {"L←"}},
       {LeftStickRight, "leftStickRight", {"L→"}},
       {LeftStickUp, "leftStickUp", {"L↑"}},
       {LeftStickDown, "leftStickDown", {"L↓"}},
       {RightStickLeft, "rightStickLeft", {"R←"}},
       {RightStickRight, "rightStickRight", {"R→"}},
       {RightStickUp, "rightStickUp", {"R↑"}},
       {RightStickDown, "rightStickDown", {"R↓"}}});
}();

const PlaceNames* namesOfPlace(Control control) {
  const auto found = std::ranges::find_if(namesOfPlaces, [&](const PlaceNames& each) {
    return Control::padPart(each.place) == control;
  });
  return found != namesOfPlaces.end() ? &*found : nullptr;
}

std::string numberedLegend(Control control) {
  // Pads that have numbers printed on them count from 1.
  for (unsigned number = 0; number < padButtonCount; ++number) {
    if (control == Control::padButton(number)) {
      return fmt::format("({})", number + 1);
    }
  }
  // Only the first stick and the hat are in the same place on every pad.
  const ControlName& named = *nameOf(control);
  const bool isAnywhere = Control::padPart(PadPart::LeftStickDown) < control &&
                          control < Control::padPart(PadPart::DpadLeft);
  return isAnywhere ? fmt::format("(Axis {})", named.name) : named.legend;
}

}  // namespace

std::string_view placeNameOf(Control control) {
  const PlaceNames* names = namesOfPlace(control);
  return names != nullptr ? names->name : std::string_view{};
}

std::string legendOn(PadKind kind, Control control) {
  if (kind == PadKind::Unknown) {
    return numberedLegend(control);
  }
  const PlaceNames* names = namesOfPlace(control);
  if (names == nullptr) {
    return nameOf(control)->legend;
  }
  auto column = static_cast<std::size_t>(kind);
  while (names->legends.at(column).empty()) {
    --column;
  }
  return fmt::format("({})", names->legends.at(column));
}

std::string_view titleOf(PadKind kind) {
  switch (kind) {
    case PadKind::XboxOne:
      return "Xbox pad";
    case PadKind::PlayStation3:
    case PadKind::PlayStation4:
    case PadKind::PlayStation5:
      return "PlayStation pad";
    case PadKind::Switch:
      return "Nintendo pad";
    case PadKind::Xbox360:
    case PadKind::Unknown:
      break;
  }
  return "Pad";
}

}  // namespace anabasis
