#include "app/input/Bindings.hpp"

#include <algorithm>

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
  using Pad = sf::Joystick;
  constexpr auto button = Control::padButton;
  constexpr auto axis = Control::padAxis;
  constexpr std::nullopt_t none = std::nullopt;
  return {{Button::Left, "Left", {Key::A, Key::Left, axis(Pad::PovX, -1), axis(Pad::X, -1)}},
          {Button::Right, "Right", {Key::D, Key::Right, axis(Pad::PovX, 1), axis(Pad::X, 1)}},
          {Button::Up, "Up", {Key::W, Key::Up, axis(Pad::PovY, -1), axis(Pad::Y, -1)}},
          {Button::Down, "Down", {Key::S, Key::Down, axis(Pad::PovY, 1), axis(Pad::Y, 1)}},
          {Button::Jump, "Jump", {Key::Space, none, button(0)}},
          {Button::Attack, "Spear", {Key::J, Key::X, button(2)}},
          {Button::Special, "Javelin", {Key::K, Key::C, button(3)}},
          {Button::Shield, "Shield, parry", {Key::L, Key::Z, button(4)}},
          {Button::Dash, "Dash", {Key::LShift, Key::RShift, button(5)}},
          {Button::Interact, "Talk, trade, pull", {Key::F, none, button(1)}},
          {Button::Item, "Use item", {Key::Q, none, axis(Pad::R, 1)}},
          {Button::Cycle, "Next item", {Key::Tab, none, axis(Pad::Z, 1)}},
          // Start is button 7 on an Xbox pad, and 9 on most others.
          {none, "Pause", {Key::P, none, button(7), button(9)}},
          {Button::Station1, "Station 1", {Key::Num1, Key::Numpad1}},
          {Button::Station2, "Station 2", {Key::Num2, Key::Numpad2}},
          {Button::Station3, "Station 3", {Key::Num3, Key::Numpad3}},
          {Button::Station4, "Station 4", {Key::Num4, Key::Numpad4}},
          {Button::Station5, "Station 5", {Key::Num5, Key::Numpad5}},
          {Button::Reset, "Reset", {Key::R, none, button(6)}}};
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
