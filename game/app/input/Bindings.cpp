#include "app/input/Bindings.hpp"

#include <algorithm>

#include "app/input/PadNames.hpp"

namespace anabasis {

bool canBeBound(Control control) {
  return nameOf(control) != nullptr && control != pauseKey && control != inspectorKey &&
         control != fullScreenKey;
}

std::string_view Binding::name() const {
  return button ? buttonNames.at(static_cast<std::size_t>(*button)) : "pause";
}

bool Binding::has(Control control) const {
  return std::ranges::any_of(slots, [&](const auto& slot) { return slot == control; });
}

bool Binding::isPadsOnlyPause(std::size_t slot) const {
  const auto isOnAPad = [](const auto& each) { return each && each->device() == Device::Pad; };
  return !button && isOnAPad(slots.at(slot)) && std::ranges::count_if(slots, isOnAPad) == 1;
}

std::vector<Binding> Bindings::defaults() {
  using enum PadPart;
  constexpr auto pad = Control::padPart;
  constexpr std::nullopt_t none = std::nullopt;
  return {{Button::Left, "Left", {Key::A, Key::Left, pad(DpadLeft), pad(LeftStickLeft)}},
          {Button::Right, "Right", {Key::D, Key::Right, pad(DpadRight), pad(LeftStickRight)}},
          {Button::Up, "Up", {Key::W, Key::Up, pad(DpadUp), pad(LeftStickUp)}},
          {Button::Down, "Down", {Key::S, Key::Down, pad(DpadDown), pad(LeftStickDown)}},
          {Button::Jump, "Jump", {Key::Space, none, pad(South)}},
          {Button::Attack, "Spear", {Key::J, Key::X, pad(West)}},
          {Button::Special, "Javelin", {Key::K, Key::C, pad(North)}},
          {Button::Shield, "Shield, parry", {Key::L, Key::Z, pad(LeftShoulder)}},
          {Button::Dash, "Dash", {Key::LShift, Key::RShift, pad(RightShoulder)}},
          {Button::Interact, "Talk, trade, pull", {Key::F, none, pad(East)}},
          {Button::Item, "Use item", {Key::Q, none, pad(RightTrigger)}},
          {Button::Cycle, "Next item", {Key::Tab, none, pad(LeftTrigger)}},
          {none, "Pause", {Key::P, none, pad(Start), spareStart}},
          {Button::Station1, "Station 1", {Key::Num1, Key::Numpad1}},
          {Button::Station2, "Station 2", {Key::Num2, Key::Numpad2}},
          {Button::Station3, "Station 3", {Key::Num3, Key::Numpad3}},
          {Button::Station4, "Station 4", {Key::Num4, Key::Numpad4}},
          {Button::Station5, "Station 5", {Key::Num5, Key::Numpad5}},
          {Button::Reset, "Reset", {Key::R, none, pad(Back)}}};
}

void Bindings::resetPads() {
  const std::vector<Binding> usual = defaults();
  for (std::size_t action = 0; action < actions.size(); ++action) {
    std::copy_n(&usual.at(action).slots[Binding::firstSlotOf(Device::Pad)], Binding::slotsPerDevice,
                &actions[action].slots[Binding::firstSlotOf(Device::Pad)]);
  }
  padsByNumber = false;
}

InputFrame Bindings::buttonsOf(Control control) const {
  InputFrame buttons;
  for (const Binding& action : actions) {
    if (action.button && action.has(control)) {
      buttons.set(*action.button, true);
    }
  }
  return buttons;
}

bool Bindings::pauses(Control control) const {
  return control == pauseKey || std::ranges::any_of(actions, [&](const Binding& action) {
           return !action.button && action.has(control);
         });
}

bool Bindings::canBeCleared(std::size_t action, std::size_t slot) const {
  Binding onKnownPads = actions.at(action);
  for (std::optional<Control>& each : onKnownPads.slots) {
    if (each && !padsByNumber && placeNameOf(*each).empty()) {
      each.reset();
    }
  }
  return !actions.at(action).isPadsOnlyPause(slot) && !onKnownPads.isPadsOnlyPause(slot);
}

const Binding* Bindings::clashOf(std::size_t action, std::size_t slot) const {
  const Binding& own = actions.at(action);
  const std::optional<Control>& control = own.slots.at(slot);
  for (const Binding& other : actions) {
    if (control && &other != &own && other.has(*control)) {
      return &other;
    }
  }
  return nullptr;
}

}  // namespace anabasis
