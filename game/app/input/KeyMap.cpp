#include "app/input/KeyMap.hpp"

#include <algorithm>
#include <initializer_list>

#include "app/input/InputReader.hpp"
#include "app/input/MenuControls.hpp"
#include "app/input/PadNames.hpp"

namespace anabasis {
namespace {

/// The legends of an action's controls on one device.
std::vector<std::string> legendsOn(Device device, const Binding& action, const Bindings& bindings,
                                   const Legends& legends) {
  std::vector<std::string> found;
  for (const std::optional<Control>& control : action.slots) {
    if (control && control->device() == device) {
      found.push_back(legends.ofBound(*control, bindings));
    }
  }
  std::erase(found, "");
  return found;
}

/// Falls back on the other device, so that a prompt names something that works.
std::vector<std::string> legendsFor(const Binding& action, const Bindings& bindings,
                                    const Legends& legends) {
  const Device other = legends.device == Device::Pad ? Device::Keyboard : Device::Pad;
  for (const Device device : {legends.device, other}) {
    if (std::vector<std::string> found = legendsOn(device, action, bindings, legends);
        !found.empty()) {
      return found;
    }
  }
  return {"No key"};
}

}  // namespace

std::string Legends::of(Control control) const {
  if (control.device() == Device::Pad && nameOf(control) != nullptr) {
    return legendOn(pad.kind, control);
  }
  for (const auto& [key, legend] : layout) {
    if (control == key) {
      return legend;
    }
  }
  const ControlName* name = nameOf(control);
  return name != nullptr ? name->legend : "?";
}

std::string Legends::ofBound(Control control, const Bindings& bindings) const {
  if (control.device() == Device::Keyboard || pad.kind == PadKind::Unknown) {
    return of(control);
  }
  if (!bindings.padsByNumber) {
    // Until a pad is plugged in, a number that the player bound may well be on it.
    const bool mayBeOnThePad = pad.places.empty() && control != spareStart;
    return !placeNameOf(control).empty() || mayBeOnThePad ? of(control) : "";
  }
  // With no pad to go by, the numbers are taken for a wired Xbox pad's.
  if (pad.places.empty()) {
    return nameOf(control)->legend;
  }
  for (const auto& [number, place] : pad.places) {
    if (control == Control::padPart(number)) {
      return of(Control::padPart(place));
    }
  }
  return legendOn(PadKind::Unknown, control);
}

std::optional<Button> buttonOf(Key key) {
  for (const Binding& action : Bindings::defaults()) {
    if (action.has(key)) {
      return action.button;
    }
  }
  return std::nullopt;
}

std::optional<MenuInput> menuInputOf(const sf::Event& event, sf::Vector2u windowSize) {
  using enum MenuInput::Kind;
  for (const PlayerInput& input : InputReader{}.read(event, windowSize)) {
    if (input.control.device() == Device::Pad || input.means(Clear)) {
      continue;
    }
    if (input.means(Less) || input.means(More)) {
      return MenuInput{input.means(Less) ? Previous : Next};
    }
    return input.menu;
  }
  return std::nullopt;
}

KeyNames keyNames(const Bindings& bindings, const Legends& legends) {
  KeyNames names{{"fullScreen", legends.of(fullScreenKey)}};
  if (legends.device == Device::Keyboard) {
    names.emplace("pause", legends.of(pauseKey));
  }
  for (const MenuControl& meaning : menuControls) {
    if (meaning.control.device() == legends.device) {
      names.emplace(meaning.prompt, legends.of(meaning.control));
    }
  }
  for (const Binding& action : bindings.actions) {
    names.emplace(action.name(), legendsFor(action, bindings, legends).front());
  }
  return names;
}

std::vector<ControlHelp> controlHelp(const Bindings& bindings, const Legends& legends) {
  const auto helpFor = [&](std::string label, std::initializer_list<Button> buttons) {
    ControlHelp help{std::move(label),
                     std::vector<std::vector<std::string>>(Binding::slotsPerDevice)};
    for (const Button button : buttons) {
      const auto action =
          std::ranges::find(bindings.actions, std::optional{button}, &Binding::button);
      const std::vector<std::string> choices = legendsFor(*action, bindings, legends);
      help.groups.resize(std::min(help.groups.size(), choices.size()));
      for (std::size_t choice = 0; choice < help.groups.size(); ++choice) {
        help.groups[choice].push_back(choices[choice]);
      }
    }
    return help;
  };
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
          {"Full screen", {{legends.of(fullScreenKey)}}},
          {"See how foes think", {{legends.of(inspectorKey)}}}};
}

}  // namespace anabasis
