#include "app/input/KeyMap.hpp"

#include <array>
#include <initializer_list>
#include <string>

#include "presentation/ui/Layout.hpp"

namespace anabasis {
namespace {

struct Binding {
  Button button;
  std::array<Key, 2> keys;
};

constexpr Key noKey = Key::Unknown;
constexpr std::array<Binding, buttonNames.size()> bindings{{
    {Button::Left, {Key::A, Key::Left}},
    {Button::Right, {Key::D, Key::Right}},
    {Button::Up, {Key::W, Key::Up}},
    {Button::Down, {Key::S, Key::Down}},
    {Button::Jump, {Key::Space, noKey}},
    {Button::Attack, {Key::J, Key::X}},
    {Button::Special, {Key::K, Key::C}},
    {Button::Dash, {Key::LShift, Key::RShift}},
    {Button::Shield, {Key::L, Key::Z}},
    {Button::Interact, {Key::F, noKey}},
    {Button::Item, {Key::Q, noKey}},
    {Button::Cycle, {Key::Tab, noKey}},
    {Button::Station1, {Key::Num1, Key::Numpad1}},
    {Button::Station2, {Key::Num2, Key::Numpad2}},
    {Button::Station3, {Key::Num3, Key::Numpad3}},
    {Button::Station4, {Key::Num4, Key::Numpad4}},
    {Button::Station5, {Key::Num5, Key::Numpad5}},
    {Button::Reset, {Key::R, noKey}},
}};

/// Empty for a key that nothing is bound to.
std::string legendOf(Key key) {
  if (key >= Key::A && key <= Key::Z) {
    return {static_cast<char>('A' + (key - Key::A))};
  }
  if (key >= Key::Num0 && key <= Key::Num9) {
    return std::to_string(key - Key::Num0);
  }
  if (key >= Key::F1 && key <= Key::F15) {
    return "F" + std::to_string(key - Key::F1 + 1);
  }
  const std::initializer_list<std::pair<Key, const char*>> others{
      {Key::Left, "←"},      {Key::Right, "→"},     {Key::Up, "↑"},
      {Key::Down, "↓"},      {Key::Space, "Space"}, {Key::LShift, "Shift"},
      {Key::Enter, "Enter"}, {Key::Tab, "Tab"},     {Key::Escape, "Esc"}};
  const auto* other = std::ranges::find(others, key, &std::pair<Key, const char*>::first);
  return other != others.end() ? other->second : "";
}

ControlHelp helpFor(std::string action, std::initializer_list<Button> buttons) {
  ControlHelp help{std::move(action), {}};
  for (const std::size_t choice : {0U, 1U}) {
    std::vector<std::string> group;
    for (const Button button : buttons) {
      const Key key = std::ranges::find(bindings, button, &Binding::button)->keys[choice];
      if (std::string legend = legendOf(key); !legend.empty()) {
        group.push_back(std::move(legend));
      }
    }
    if (group.size() == buttons.size()) {
      help.groups.push_back(std::move(group));
    }
  }
  return help;
}

std::optional<MenuInput> menuInputOfKey(Key key) {
  using enum MenuInput::Kind;
  switch (key) {
    case Key::Up:
    case Key::W:
    case Key::Left:
    case Key::A:
      return MenuInput{Previous};
    case Key::Down:
    case Key::S:
    case Key::Right:
    case Key::D:
      return MenuInput{Next};
    case Key::Enter:
    case Key::Space:
      return MenuInput{Choose};
    case pauseKey:
      return MenuInput{Back};
    default:
      return std::nullopt;
  }
}

}  // namespace

std::optional<Button> buttonOf(Key key) {
  for (const auto& [button, keys] : bindings) {
    if (key != noKey && std::ranges::find(keys, key) != keys.end()) {
      return button;
    }
  }
  return std::nullopt;
}

std::optional<MenuInput> menuInputOf(const sf::Event& event, sf::Vector2u windowSize) {
  if (event.type == sf::Event::KeyPressed) {
    return menuInputOfKey(event.key.code);
  }
  if (event.type == sf::Event::MouseMoved) {
    return MenuInput{MenuInput::Kind::Point,
                     pixelToStage({event.mouseMove.x, event.mouseMove.y}, windowSize)};
  }
  if (event.type == sf::Event::MouseButtonPressed && event.mouseButton.button == sf::Mouse::Left) {
    return MenuInput{MenuInput::Kind::Click,
                     pixelToStage({event.mouseButton.x, event.mouseButton.y}, windowSize)};
  }
  return std::nullopt;
}

KeyNames keyNames() {
  KeyNames names{{"menuUp", legendOf(Key::Up)},
                 {"menuDown", legendOf(Key::Down)},
                 {"menuChoose", legendOf(Key::Enter)},
                 {"pause", legendOf(pauseKey)},
                 {"fullScreen", legendOf(fullScreenKey)}};
  for (const auto& [button, keys] : bindings) {
    names.emplace(buttonNames[static_cast<std::size_t>(button)], legendOf(keys.front()));
  }
  return names;
}

std::vector<ControlHelp> controlHelp() {
  using enum Button;
  return {helpFor("Run", {Left, Right}),
          helpFor("Climb, aim the spear", {Up, Down}),
          helpFor("Jump", {Jump}),
          helpFor("Drop through a ledge", {Down, Jump}),
          helpFor("Spear", {Attack}),
          helpFor("Javelin", {Special}),
          helpFor("Shield, parry", {Shield}),
          helpFor("Dash", {Dash}),
          helpFor("Talk, trade, pull", {Interact}),
          helpFor("Use item", {Item}),
          helpFor("Next item", {Cycle}),
          {"Full screen", {{legendOf(fullScreenKey)}}}};
}

}  // namespace anabasis
