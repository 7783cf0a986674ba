#pragma once

#include <optional>
#include <vector>

#include <SFML/Window/Event.hpp>

#include "core/InputFrame.hpp"
#include "presentation/ui/Menu.hpp"
#include "presentation/ui/Pages.hpp"
#include "presentation/ui/Prose.hpp"

// The one place that knows which key does what. Prompts and help take their key names from it.
namespace anabasis {

using Key = sf::Keyboard::Key;

inline constexpr Key pauseKey = Key::Escape;
inline constexpr Key fullScreenKey = Key::F11;

std::optional<Button> buttonOf(Key key);

/// Menus have keys of their own, and take the mouse.
std::optional<MenuInput> menuInputOf(const sf::Event& event, sf::Vector2u windowSize);

/// The first key of every button, and of "menuUp", "menuDown", "menuChoose" and "fullScreen".
KeyNames keyNames();
std::vector<ControlHelp> controlHelp();

}  // namespace anabasis
