#include "app/input/Control.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace anabasis {
namespace {

static_assert(Control::padPart(PadPart::RightTrigger) == Control::padAxis(sf::Joystick::R, 1));
static_assert(Control::padPart(endOf(PadAxis::HatY, -1)) ==
              Control::padAxis(sf::Joystick::PovY, -1));

std::vector<ControlName> listKeys() {
  std::vector<ControlName> keys{{Key::Left, "Left", "←"},
                                {Key::Right, "Right", "→"},
                                {Key::Up, "Up", "↑"},
                                {Key::Down, "Down", "↓"},
                                {Key::Space, "space", "Space"},
                                {Key::Enter, "Return", "Enter"},
                                {Key::Tab, "Tab", "Tab"},
                                {Key::Escape, "Escape", "Esc"},
                                {Key::Backspace, "BackSpace", "Backspace"},
                                {Key::LShift, "Shift_L", "Shift"},
                                {Key::RShift, "Shift_R", "R Shift"},
                                {Key::LControl, "Control_L", "Ctrl"},
                                {Key::RControl, "Control_R", "R Ctrl"},
                                {Key::LAlt, "Alt_L", "Alt"},
                                {Key::RAlt, "Alt_R", "R Alt"},
                                {Key::LSystem, "Super_L", "Super"},
                                {Key::RSystem, "Super_R", "R Super"},
                                {Key::Menu, "Menu", "Menu"},
                                {Key::Pause, "Pause", "Pause"},
                                {Key::LBracket, "bracketleft", "["},
                                {Key::RBracket, "bracketright", "]"},
                                {Key::Semicolon, "semicolon", ";"},
                                {Key::Quote, "apostrophe", "'"},
                                {Key::Comma, "comma", ","},
                                {Key::Period, "period", "."},
                                {Key::Slash, "slash", "/"},
                                {Key::Backslash, "backslash", "\\"},
                                {Key::Tilde, "grave", "`"},
                                {Key::Equal, "equal", "="},
                                {Key::Hyphen, "minus", "-"},
                                {Key::PageUp, "Prior", "Page up"},
                                {Key::PageDown, "Next", "Page down"},
                                {Key::Home, "Home", "Home"},
                                {Key::End, "End", "End"},
                                {Key::Insert, "Insert", "Insert"},
                                {Key::Delete, "Delete", "Delete"},
                                {Key::Add, "KP_Add", "Num +"},
                                {Key::Subtract, "KP_Subtract", "Num -"},
                                {Key::Multiply, "KP_Multiply", "Num *"},
                                {Key::Divide, "KP_Divide", "Num /"}};
  for (int letter = 0; letter < 26; ++letter) {
    keys.push_back({static_cast<Key>(Key::A + letter),
                    std::string(1, static_cast<char>('a' + letter)),
                    std::string(1, static_cast<char>('A' + letter))});
  }
  for (int number = 0; number < 10; ++number) {
    const std::string digit = std::to_string(number);
    keys.push_back({static_cast<Key>(Key::Num0 + number), digit, digit});
    keys.push_back({static_cast<Key>(Key::Numpad0 + number), "KP_" + digit, "Num " + digit});
  }
  for (int number = 0; number < 15; ++number) {
    const std::string name = fmt::format("F{}", number + 1);
    keys.push_back({static_cast<Key>(Key::F1 + number), name, name});
  }
  return keys;
}

std::vector<ControlName> listPadControls() {
  constexpr std::array buttons{"A", "B", "X", "Y", "LB", "RB", "Back", "Start"};
  std::vector<ControlName> controls;
  for (unsigned number = 0; number < sf::Joystick::ButtonCount; ++number) {
    controls.push_back({Control::padButton(number), fmt::format("button{}", number),
                        number < buttons.size() ? fmt::format("({})", buttons.at(number))
                                                : fmt::format("({})", number)});
  }
  // For each of SFML's axes in turn: its name, and the legends of its two directions.
  constexpr std::array<std::array<const char*, 3>, sf::Joystick::AxisCount> axes{
      {{"x", "(L←)", "(L→)"},
       {"y", "(L↑)", "(L↓)"},
       {"z", "(LT up)", "(LT)"},
       {"r", "(RT up)", "(RT)"},
       {"u", "(R←)", "(R→)"},
       {"v", "(R↑)", "(R↓)"},
       {"hatX", "(←)", "(→)"},
       {"hatY", "(↑)", "(↓)"}}};
  for (std::size_t index = 0; index < axes.size(); ++index) {
    const auto axis = static_cast<sf::Joystick::Axis>(index);
    const auto& [name, less, more] = axes.at(index);
    controls.push_back({Control::padAxis(axis, -1), std::string{name} + '-', less});
    controls.push_back({Control::padAxis(axis, 1), std::string{name} + '+', more});
  }
  return controls;
}

}  // namespace

const std::vector<ControlName>& controlsOf(Device device) {
  static const std::vector<ControlName> keys = listKeys();
  static const std::vector<ControlName> pad = listPadControls();
  return device == Device::Keyboard ? keys : pad;
}

const ControlName* nameOf(Control control) {
  const std::vector<ControlName>& all = controlsOf(control.device());
  const auto found = std::ranges::find(all, control, &ControlName::control);
  return found != all.end() ? &*found : nullptr;
}

}  // namespace anabasis
