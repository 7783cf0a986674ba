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
  return std::to_array<MenuControl>({{Key::Up, Previous, "menuUp"},
                                     {Key::W, Previous, "menuUp"},
                                     {Control::padPart(PadPart::DpadUp), Previous, "menuUp"},
                                     {Control::padPart(PadPart::LeftStickUp), Previous, "menuUp"},
                                     {Key::Down, Next, "menuDown"},
                                     {Key::S, Next, "menuDown"},
                                     {Control::padPart(PadPart::DpadDown), Next, "menuDown"},
                                     {Control::padPart(PadPart::LeftStickDown), Next, "menuDown"},
                                     {Key::Left, Less, "menuLeft"},
                                     {Key::A, Less, "menuLeft"},
                                     {Control::padPart(PadPart::DpadLeft), Less, "menuLeft"},
                                     {Control::padPart(PadPart::LeftStickLeft), Less, "menuLeft"},
                                     {Key::Right, More, "menuRight"},
                                     {Key::D, More, "menuRight"},
                                     {Control::padPart(PadPart::DpadRight), More, "menuRight"},
                                     {Control::padPart(PadPart::LeftStickRight), More, "menuRight"},
                                     {Key::Enter, Choose, "menuChoose"},
                                     {Key::Space, Choose, "menuChoose"},
                                     {Control::padPart(PadPart::South), Choose, "menuChoose"},
                                     {pauseKey, Back, "menuBack"},
                                     {Control::padPart(PadPart::East), Back, "menuBack"},
                                     {Key::Delete, Clear, "menuClear"},
                                     {Key::Backspace, Clear, "menuClear"},
                                     {Control::padPart(PadPart::North), Clear, "menuClear"}});
}();

}  // namespace anabasis
