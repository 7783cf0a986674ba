#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <SFML/Window/Event.hpp>

#include "app/input/Bindings.hpp"
#include "presentation/ui/pages/Pages.hpp"
#include "presentation/ui/text/Prose.hpp"

// What prompts and help say of the bindings.
namespace anabasis {

/// What is printed on the keys that differ from a US keyboard's in the same place.
using KeyboardLayout = std::map<Key, std::string>;

/// How to name controls to this player.
struct Legends {
  /// The one last used.
  Device device = Device::Keyboard;
  KeyboardLayout layout;
  /// The pad last used, or else the one last plugged in.
  PadModel pad;

  /// Of a key, or a place on the pad.
  std::string of(Control control) const;
  /// Of a control as `bindings` mean it. Empty if this pad has no such thing.
  std::string ofBound(Control control, const Bindings& bindings) const;
};

/// The button that a key holds by default.
[[deprecated("use Bindings")]] std::optional<Button> buttonOf(Key key);

/// What a key or the mouse means to a menu that is a plain column, where sideways moves the
/// selection too. InputReader also knows of pads and sliders.
[[deprecated("use InputReader")]] std::optional<MenuInput> menuInputOf(const sf::Event& event,
                                                                       sf::Vector2u windowSize);

/// The first control of every action, and of "menuUp", "menuDown", "menuLeft", "menuRight",
/// "menuChoose", "menuBack", "menuClear" and "fullScreen".
KeyNames keyNames(const Bindings& bindings = {}, const Legends& legends = {});
std::vector<ControlHelp> controlHelp(const Bindings& bindings = {}, const Legends& legends = {});

}  // namespace anabasis
