#include "platform/pads/Pads.hpp"

#include <array>
#include <cmath>
#include <optional>
#include <ostream>

#include <SDL.h>

namespace anabasis {
namespace {

/// In the order of SDL_GameControllerButton.
constexpr std::array placesOfSdlButtons = [] {
  using enum PadPart;
  return std::array{South,    East,      West,       North,        Back,          Guide,
                    Start,    LeftStick, RightStick, LeftShoulder, RightShoulder, DpadUp,
                    DpadDown, DpadLeft,  DpadRight,  Misc,         Paddle1,       Paddle2,
                    Paddle3,  Paddle4,   Touchpad};
}();

using PadAxisOrder = std::array<PadAxis, SDL_CONTROLLER_AXIS_MAX>;

/// In the order of SDL_GameControllerAxis.
constexpr PadAxisOrder placesOfSdlAxes{PadAxis::X, PadAxis::Y, PadAxis::U,
                                       PadAxis::V, PadAxis::Z, PadAxis::R};

constexpr std::array<std::pair<int, PadPart>, 4> sidesOfAHat{{{SDL_HAT_LEFT, PadPart::DpadLeft},
                                                              {SDL_HAT_RIGHT, PadPart::DpadRight},
                                                              {SDL_HAT_UP, PadPart::DpadUp},
                                                              {SDL_HAT_DOWN, PadPart::DpadDown}}};

PadKind kindOfPad(SDL_GameController* controller) {
  switch (SDL_GameControllerGetType(controller)) {
    case SDL_CONTROLLER_TYPE_XBOXONE:
      return PadKind::XboxOne;
    case SDL_CONTROLLER_TYPE_PS3:
      return PadKind::PlayStation3;
    case SDL_CONTROLLER_TYPE_PS4:
      return PadKind::PlayStation4;
    case SDL_CONTROLLER_TYPE_PS5:
      return PadKind::PlayStation5;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
      return PadKind::Switch;
    default:
      return PadKind::Xbox360;
  }
}

}  // namespace

/// One pad, which turns SDL's events about it into ours.
class OpenPad {
 public:
  /// Takes over `joystick`, which was opened from `index`.
  OpenPad(SDL_Joystick* joystick, int index)
      : joystick_(joystick, SDL_JoystickClose),
        controller_(SDL_GameControllerOpen(index), SDL_GameControllerClose),
        id_(SDL_JoystickInstanceID(joystick)),
        kind_(controller_ ? kindOfPad(controller_.get()) : PadKind::Unknown),
        ownAxes_(nameOwnAxes()) {}

  void announce(std::vector<PadEvent>& events) const {
    events.push_back({.kind = PadEvent::Kind::Plugged, .pad = id_, .model = {kind_, places()}});
    // SDL itself says where a pad's own axes rest, but not a trigger that is really a button.
    for (std::size_t axis = 0; controller_ && axis < placesOfSdlAxes.size(); ++axis) {
      events.push_back(moved(
          true, placesOfSdlAxes.at(axis),
          SDL_GameControllerGetAxis(controller_.get(), static_cast<SDL_GameControllerAxis>(axis))));
    }
  }

  void translate(const SDL_Event& event, std::vector<PadEvent>& events) {
    switch (event.type) {
      case SDL_CONTROLLERBUTTONDOWN:
      case SDL_CONTROLLERBUTTONUP:
        if (event.cbutton.which == id_ && event.cbutton.button < placesOfSdlButtons.size()) {
          events.push_back(changed(true, placesOfSdlButtons.at(event.cbutton.button),
                                   event.cbutton.state == SDL_PRESSED));
        }
        break;
      case SDL_CONTROLLERAXISMOTION:
        if (event.caxis.which == id_) {
          events.push_back(moved(true, placesOfSdlAxes.at(event.caxis.axis), event.caxis.value));
        }
        break;
      case SDL_JOYBUTTONDOWN:
      case SDL_JOYBUTTONUP:
        if (event.jbutton.which == id_ && event.jbutton.button < padButtonCount) {
          events.push_back(changed(false, static_cast<PadPart>(event.jbutton.button),
                                   event.jbutton.state == SDL_PRESSED));
        }
        break;
      case SDL_JOYAXISMOTION:
        if (event.jaxis.which == id_ && event.jaxis.axis < ownAxes_.size()) {
          const bool isSlack = event.jaxis.value < 0 && isTrigger(event.jaxis.axis);
          events.push_back(
              moved(false, ownAxes_.at(event.jaxis.axis), isSlack ? 0 : event.jaxis.value));
        }
        break;
      case SDL_JOYHATMOTION:
        if (event.jhat.which == id_ && event.jhat.hat == 0) {
          turnHat(event.jhat.value, events);
        }
        break;
      default:
        break;
    }
  }

  void rumble(const Rumble& pulse) {
    const auto speed = [](float share) { return static_cast<Uint16>(share * SDL_MAX_UINT16); };
    SDL_JoystickRumble(joystick_.get(), speed(pulse.heavy), speed(pulse.light),
                       static_cast<Uint32>(std::ceil(pulse.seconds * 1000)));
  }

 private:
  PadEvent changed(bool isByPlace, PadPart part, bool isDown) const {
    return {isDown ? PadEvent::Kind::Pressed : PadEvent::Kind::Released, id_, isByPlace, part};
  }

  PadEvent moved(bool isByPlace, PadAxis axis, int value) const {
    return {.kind = PadEvent::Kind::Moved,
            .pad = id_,
            .isByPlace = isByPlace,
            .axis = axis,
            .position = 100.0F * static_cast<float>(value) / SDL_JOYSTICK_AXIS_MAX};
  }

  void turnHat(int sides, std::vector<PadEvent>& events) {
    for (const auto& [side, part] : sidesOfAHat) {
      if (((sides ^ hat_) & side) != 0) {
        events.push_back(changed(false, part, (sides & side) != 0));
      }
    }
    hat_ = sides;
  }

  /// A trigger rests at its low end. The first two axes are always a stick.
  bool isTrigger(int axis) const {
    Sint16 rest = 0;
    SDL_JoystickGetAxisInitialState(joystick_.get(), axis, &rest);
    return axis > 1 && rest < SDL_JOYSTICK_AXIS_MIN * 9 / 10;
  }

  /// Settings name a pad's own axes as Linux does, while SDL only counts those that it has. Pads
  /// have one of three sets, which the number of the right stick tells apart.
  PadAxisOrder nameOwnAxes() const {
    using enum PadAxis;
    bool hasAll = SDL_JoystickNumAxes(joystick_.get()) >= SDL_CONTROLLER_AXIS_MAX;
    if (controller_) {
      const SDL_GameControllerButtonBind bind =
          SDL_GameControllerGetBindForAxis(controller_.get(), SDL_CONTROLLER_AXIS_RIGHTY);
      hasAll = hasAll && (bind.bindType != SDL_CONTROLLER_BINDTYPE_AXIS || bind.value.axis != 3);
    }
    if (hasAll) {
      return {X, Y, Z, U, V, R};
    }
    return kind_ == PadKind::Switch ? PadAxisOrder{X, Y, U, V, Z, R}
                                    : PadAxisOrder{X, Y, Z, R, U, V};
  }

  std::optional<PadPart> ownPart(const SDL_GameControllerButtonBind& bind, int sign) const {
    if (bind.bindType == SDL_CONTROLLER_BINDTYPE_BUTTON && bind.value.button < padButtonCount) {
      return static_cast<PadPart>(bind.value.button);
    }
    if (bind.bindType == SDL_CONTROLLER_BINDTYPE_AXIS && bind.value.axis < std::ssize(ownAxes_)) {
      return endOf(ownAxes_.at(static_cast<std::size_t>(bind.value.axis)), sign);
    }
    for (const auto& [side, part] : sidesOfAHat) {
      if (bind.bindType == SDL_CONTROLLER_BINDTYPE_HAT && bind.value.hat.hat_mask == side) {
        return part;
      }
    }
    return std::nullopt;
  }

  std::map<PadPart, PadPart> places() const {
    std::map<PadPart, PadPart> found;
    const auto note = [&](const SDL_GameControllerButtonBind& bind, int sign, PadPart place) {
      if (const std::optional<PadPart> own = ownPart(bind, sign)) {
        found.emplace(*own, place);
      }
    };
    for (std::size_t index = 0; controller_ && index < placesOfSdlButtons.size(); ++index) {
      const PadPart place = placesOfSdlButtons.at(index);
      note(SDL_GameControllerGetBindForButton(controller_.get(),
                                              static_cast<SDL_GameControllerButton>(index)),
           place == PadPart::DpadLeft || place == PadPart::DpadUp ? -1 : 1, place);
    }
    for (std::size_t index = 0; controller_ && index < placesOfSdlAxes.size(); ++index) {
      const SDL_GameControllerButtonBind bind = SDL_GameControllerGetBindForAxis(
          controller_.get(), static_cast<SDL_GameControllerAxis>(index));
      note(bind, 1, endOf(placesOfSdlAxes.at(index), 1));
      if (index < SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        note(bind, -1, endOf(placesOfSdlAxes.at(index), -1));
      }
    }
    return found;
  }

  std::unique_ptr<SDL_Joystick, decltype(&SDL_JoystickClose)> joystick_;
  /// Null if SDL does not know the pad.
  std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller_;
  PadId id_;
  PadKind kind_;
  PadAxisOrder ownAxes_;
  int hat_ = SDL_HAT_CENTERED;
};

Pads::Pads(std::ostream& log) {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  // Or a Nintendo pad's A would count as the lowest button, which it is not.
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
  // SDL does not own the window, so it can neither tell its focus nor rely on its messages.
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  SDL_SetHint(SDL_HINT_JOYSTICK_THREAD, "1");
  // Over Bluetooth, Sony's pads rumble only if asked to.
  SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
#ifdef __linux__
  // Settings hold the kernel's numbers, and SDL's own drivers would number the buttons anew.
  SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI, "0");
#endif
  SDL_SetMainReady();
#if defined(_WIN32)
  // This keeps it loaded for good. Wine's has a thread that would crash once SDL had unloaded it.
  SDL_LoadObject("xinput1_4.dll");
#endif
  hasStarted_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
  if (!hasStarted_) {
    log << "warning: pads cannot be used: " << SDL_GetError() << '\n';
  }
}

Pads::~Pads() {
  open_.clear();
  if (hasStarted_) {
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
  }
}

std::vector<PadEvent> Pads::poll() {
  std::vector<PadEvent> events;
  for (SDL_Event event{}; hasStarted_ && SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_JOYDEVICEADDED) {
      open(event.jdevice.which, events);
    } else if (event.type == SDL_JOYDEVICEREMOVED && open_.erase(event.jdevice.which) > 0) {
      events.push_back({PadEvent::Kind::Unplugged, event.jdevice.which});
    }
    for (const auto& [id, pad] : open_) {
      pad->translate(event, events);
    }
  }
  return events;
}

void Pads::open(int index, std::vector<PadEvent>& events) {
  const PadId id = SDL_JoystickGetDeviceInstanceID(index);
  SDL_Joystick* joystick = open_.contains(id) ? nullptr : SDL_JoystickOpen(index);
  if (joystick != nullptr) {
    const auto& pad = open_[id] = std::make_unique<OpenPad>(joystick, index);
    pad->announce(events);
  }
}

void Pads::rumble(PadId pad, const Rumble& pulse) {
  if (const auto found = open_.find(pad); found != open_.end()) {
    found->second->rumble(pulse);
  }
}

}  // namespace anabasis
