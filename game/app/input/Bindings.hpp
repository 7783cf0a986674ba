#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "app/input/Control.hpp"
#include "core/InputFrame.hpp"

namespace anabasis {

inline constexpr Key pauseKey = Key::Escape;
inline constexpr Key inspectorKey = Key::F1;
inline constexpr Key fullScreenKey = Key::F11;
/// Most pads that SDL does not know have their Start here. On a known pad it is no place.
inline constexpr Control spareStart = Control::padButton(9);

/// Those three keys always do the same, so no action can have them.
bool canBeBound(Control control);

/// An action, and the controls that do it.
struct Binding {
  static constexpr std::size_t slotsPerDevice = 2;
  static constexpr std::size_t firstSlotOf(Device device) {
    return device == Device::Keyboard ? 0 : slotsPerDevice;
  }
  static constexpr Device deviceOf(std::size_t slot) {
    return slot < slotsPerDevice ? Device::Keyboard : Device::Pad;
  }

  /// Empty for the action that pauses.
  std::optional<Button> button;
  std::string_view label;
  /// The keyboard's, and then the pad's.
  std::array<std::optional<Control>, 2 * slotsPerDevice> slots;

  /// As files and prompts spell it.
  std::string_view name() const;
  bool has(Control control) const;
  /// Whether a pad has no other way to pause, and so none to the settings or out of the game.
  bool isPadsOnlyPause(std::size_t slot) const;
  bool isForRangeTrials() const { return button >= Button::Station1; }
  bool operator==(const Binding&) const = default;
};

/// Which control does what. A control that two actions share does both.
struct Bindings {
  std::vector<Binding> actions = defaults();
  /// Whether the pad's controls are each pad's own numbers, and not places. That is how the
  /// bindings that a player made in the first release go on meaning what they did.
  bool padsByNumber = false;

  static std::vector<Binding> defaults();

  /// Gives every action its default controls on the pad, by place.
  void resetPads();

  InputFrame buttonsOf(Control control) const;
  bool pauses(Control control) const;
  /// False if that would leave a pad no way to pause.
  bool canBeCleared(std::size_t action, std::size_t slot) const;
  /// Another action that has the control in this slot, or null.
  const Binding* clashOf(std::size_t action, std::size_t slot) const;
  bool operator==(const Bindings&) const = default;
};

}  // namespace anabasis
