#pragma once

#include <array>
#include <string_view>

#include "app/input/Bindings.hpp"
#include "presentation/ui/widgets/Menu.hpp"

namespace anabasis {

struct MenuControl {
  Control control;
  MenuInput::Kind meaning;
  /// Its name in a prompt, which shows the first of that name on the device.
  std::string_view prompt;
};

/// These are never rebound, so that no binding can lock a player out of the menus.
inline constexpr auto menuControls = [] {
  using enum MenuInput::Kind;
  using Pad = sf::Joystick;
  return std::to_array<MenuControl>({{Key::Up, Previous, "menuUp"},
                                     {Key::W, Previous, "menuUp"},
                                     {Control::padAxis(Pad::PovY, -1), Previous, "menuUp"},
                                     {Control::padAxis(Pad::Y, -1), Previous, "menuUp"},
                                     {Key::Down, Next, "menuDown"},
                                     {Key::S, Next, "menuDown"},
                                     {Control::padAxis(Pad::PovY, 1), Next, "menuDown"},
                                     {Control::padAxis(Pad::Y, 1), Next, "menuDown"},
                                     {Key::Left, Less, "menuLeft"},
                                     {Key::A, Less, "menuLeft"},
                                     {Control::padAxis(Pad::PovX, -1), Less, "menuLeft"},
                                     {Control::padAxis(Pad::X, -1), Less, "menuLeft"},
                                     {Key::Right, More, "menuRight"},
                                     {Key::D, More, "menuRight"},
                                     {Control::padAxis(Pad::PovX, 1), More, "menuRight"},
                                     {Control::padAxis(Pad::X, 1), More, "menuRight"},
                                     {Key::Enter, Choose, "menuChoose"},
                                     {Key::Space, Choose, "menuChoose"},
                                     {Control::padButton(0), Choose, "menuChoose"},
                                     {pauseKey, Back, "menuBack"},
                                     {Control::padButton(1), Back, "menuBack"},
                                     {Key::Delete, Clear, "menuClear"},
                                     {Key::Backspace, Clear, "menuClear"},
                                     {Control::padButton(3), Clear, "menuClear"}});
}();

}  // namespace anabasis
