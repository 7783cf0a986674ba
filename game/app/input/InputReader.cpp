#include "app/input/InputReader.hpp"

#include "app/input/MenuControls.hpp"
#include "presentation/ui/widgets/Layout.hpp"

namespace anabasis {
namespace {

PlayerInput mouseInput(MenuInput::Kind kind, sf::Vector2i pixel, sf::Vector2u windowSize) {
  return {.kind = PlayerInput::Kind::Mouse,
          .menu = MenuInput{kind, pixelToStage(pixel, windowSize)}};
}

PlayerInput releaseOf(Control control) {
  return {PlayerInput::Kind::Release, control};
}

}  // namespace

std::vector<PlayerInput> InputReader::read(const sf::Event& event, sf::Vector2u windowSize) {
  switch (event.type) {
    case sf::Event::KeyPressed:
      focused_ = true;
      return press(event.key.code);
    case sf::Event::KeyReleased:
      return {releaseOf(event.key.code)};
    case sf::Event::JoystickButtonPressed:
      return press(Control::padButton(event.joystickButton.button));
    case sf::Event::JoystickButtonReleased:
      return {releaseOf(Control::padButton(event.joystickButton.button))};
    case sf::Event::JoystickMoved:
      return move(event.joystickMove);
    case sf::Event::JoystickDisconnected:
      axes_.forget(event.joystickConnect.joystickId);
      legends_.device = Device::Keyboard;
      return {PlayerInput{PlayerInput::Kind::Interruption}};
    case sf::Event::LostFocus:
      focused_ = false;
      return {PlayerInput{PlayerInput::Kind::Interruption}};
    case sf::Event::GainedFocus:
      focused_ = true;
      return {};
    case sf::Event::MouseMoved:
      return {
          mouseInput(MenuInput::Kind::Point, {event.mouseMove.x, event.mouseMove.y}, windowSize)};
    case sf::Event::MouseButtonPressed:
      if (event.mouseButton.button != sf::Mouse::Left) {
        return {};
      }
      return {mouseInput(MenuInput::Kind::Click, {event.mouseButton.x, event.mouseButton.y},
                         windowSize)};
    default:
      return {};
  }
}

std::vector<PlayerInput> InputReader::read(const PadEvent& event, const Bindings& bindings) {
  std::vector<PlayerInput> inputs;
  for (const auto& [control, isDown, place] : pads_.read(event, bindings.padsByNumber)) {
    if (!isDown) {
      inputs.push_back(releaseOf(control));
    } else if (focused_) {
      inputs.push_back(press(control, place).at(0));
      usedPads_.insert(event.pad);
      lastPad_ = event.pad;
      legends_.pad = pads_.modelOf(event.pad);
    }
  }
  if (event.kind == PadEvent::Kind::Plugged && !lastPad_) {
    legends_.pad = event.model;
  } else if (event.kind == PadEvent::Kind::Unplugged && usedPads_.erase(event.pad) > 0) {
    inputs.push_back({PlayerInput::Kind::Interruption});
    if (lastPad_ == event.pad) {
      lastPad_.reset();
      legends_.device = Device::Keyboard;
    }
  }
  return inputs;
}

std::vector<PlayerInput> InputReader::press(Control control, std::optional<Control> inMenus) {
  if (!focused_ || nameOf(control) == nullptr) {
    return {};
  }
  legends_.device = control.device();
  PlayerInput input{PlayerInput::Kind::Press, control};
  for (const MenuControl& each : menuControls) {
    if (inMenus == each.control) {
      input.menu = MenuInput{each.meaning};
    }
  }
  return {input};
}

std::vector<PlayerInput> InputReader::move(const sf::Event::JoystickMoveEvent& reading) {
  const auto [released, pressed] = axes_.read(reading);
  std::vector<PlayerInput> inputs;
  if (pressed != 0) {
    inputs = press(Control::padAxis(reading.axis, pressed));
  }
  if (released != 0) {
    inputs.insert(inputs.begin(), releaseOf(Control::padAxis(reading.axis, released)));
  }
  return inputs;
}

}  // namespace anabasis
