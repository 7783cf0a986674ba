#include "app/VirtualPad.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <stdexcept>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace anabasis {
namespace {

/// A virtual pad is on a bus of its own, so the real one's row has to be filed under its id.
void copyMapping(const std::string& realGuid, SDL_JoystickGUID to) {
  const std::unique_ptr<char, decltype(&SDL_free)> row{
      SDL_GameControllerMappingForGUID(SDL_JoystickGetGUIDFromString(realGuid.c_str())), SDL_free};
  if (row) {
    std::array<char, 33> guid{};
    SDL_JoystickGetGUIDString(to, guid.data(), guid.size());
    SDL_GameControllerAddMapping(
        std::string{row.get()}.replace(0, realGuid.size(), guid.data()).c_str());
  }
}

}  // namespace

PadBuild PadBuild::wiredXbox() {
  using enum PadPart;
  return {
      "WiredXbox",
      "030000005e0400008e02000014010000",
      {South, East, West, North, LeftShoulder, RightShoulder, Back, Start, Guide, LeftStick,
       RightStick},
      {LeftStickRight, LeftStickDown, LeftTrigger, RightStickRight, RightStickDown, RightTrigger}};
}

PadBuild PadBuild::bluetoothXbox() {
  using enum PadPart;
  return {
      "BluetoothXbox",
      "050000005e040000130b000011050000",
      {South, East, Guide, West, North, Guide, LeftShoulder, RightShoulder, Guide, Guide, Back,
       Start, Guide, LeftStick, RightStick, Misc},
      {LeftStickRight, LeftStickDown, RightStickRight, RightStickDown, RightTrigger, LeftTrigger}};
}

PadBuild PadBuild::dualSense() {
  using enum PadPart;
  return {
      "DualSense",
      "030000004c050000e60c000011810000",
      {South, East, North, West, LeftShoulder, RightShoulder, LeftTrigger, RightTrigger, Back,
       Start, Guide, LeftStick, RightStick},
      {LeftStickRight, LeftStickDown, LeftTrigger, RightStickRight, RightStickDown, RightTrigger}};
}

PadBuild PadBuild::switchPro() {
  using enum PadPart;
  return {"SwitchPro",
          "030000007e0500000920000011810000",
          {South, East, North, West, Misc, LeftShoulder, RightShoulder, LeftTrigger, RightTrigger,
           Back, Start, Guide, LeftStick, RightStick},
          {LeftStickRight, LeftStickDown, RightStickRight, RightStickDown}};
}

PadBuild PadBuild::nameless() {
  using enum PadPart;
  return {
      "Nameless",
      "03000000f1ee0000f2ee000000000000",
      {North, East, South, West, LeftShoulder, RightShoulder, LeftStick, RightStick, Back, Start},
      {LeftStickRight, LeftStickDown, LeftTrigger, RightTrigger}};
}

VirtualPad::VirtualPad(PadBuild build) : build_(std::move(build)) {
  SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                      .naxes = static_cast<Uint16>(build_.axes.size()),
                                      .nbuttons = static_cast<Uint16>(build_.buttons.size()),
                                      .nhats = 1,
                                      .name = build_.name.c_str(),
                                      .userdata = &pulses_};
  description.Rumble = [](void* pulses, Uint16 heavy, Uint16 light) {
    if (heavy > 0 || light > 0) {
      static_cast<std::vector<Motors>*>(pulses)->push_back({heavy, light});
    }
    return 0;
  };
  SDL_GetJoystickGUIDInfo(SDL_JoystickGetGUIDFromString(build_.guid.c_str()),
                          &description.vendor_id, &description.product_id, nullptr, nullptr);
  const int index = SDL_JoystickAttachVirtualEx(&description);
  SDL_Joystick* joystick = SDL_JoystickOpen(index);
  if (joystick == nullptr) {
    throw std::runtime_error(SDL_GetError());
  }
  id_ = SDL_JoystickInstanceID(joystick);
  copyMapping(build_.guid, SDL_JoystickGetGUID(joystick));
  push(PadPart::LeftTrigger, 0.0F);
  push(PadPart::RightTrigger, 0.0F);
  // SDL takes an axis's first reading for its rest, so it has to forget the one before those.
  SDL_JoystickClose(joystick);
  SDL_FilterEvents(
      [](void* id, SDL_Event* event) {
        return event->type == SDL_JOYAXISMOTION && event->jaxis.which == *static_cast<PadId*>(id)
                   ? 0
                   : 1;
      },
      &id_);
  SDL_JoystickOpen(index);
}

VirtualPad::~VirtualPad() {
  SDL_Joystick* joystick = SDL_JoystickFromInstanceID(id_);
  for (int index = SDL_NumJoysticks() - 1; index >= 0; --index) {
    if (SDL_JoystickGetDeviceInstanceID(index) == id_) {
      SDL_JoystickDetachVirtual(index);
    }
  }
  SDL_JoystickClose(joystick);
}

void VirtualPad::push(PadPart place, float share) {
  using enum PadPart;
  SDL_Joystick* joystick = SDL_JoystickFromInstanceID(id_);
  if (const auto button = std::ranges::find(build_.buttons, place);
      button != build_.buttons.end()) {
    SDL_JoystickSetVirtualButton(joystick, static_cast<int>(button - build_.buttons.begin()),
                                 share > 0.0F ? SDL_PRESSED : SDL_RELEASED);
  }
  for (int axis = 0; axis < std::ssize(build_.axes); ++axis) {
    const PadPart high = build_.axes[static_cast<std::size_t>(axis)];
    const auto moveTo = [&](float position) {
      SDL_JoystickSetVirtualAxis(joystick, axis,
                                 static_cast<Sint16>(position * SDL_JOYSTICK_AXIS_MAX));
    };
    if (place == high) {
      moveTo(place == LeftTrigger || place == RightTrigger ? 2 * share - 1 : share);
    } else if (static_cast<int>(place) + 1 == static_cast<int>(high)) {
      moveTo(-share);
    }
  }
  const std::map<PadPart, int> sides{{DpadLeft, SDL_HAT_LEFT},
                                     {DpadRight, SDL_HAT_RIGHT},
                                     {DpadUp, SDL_HAT_UP},
                                     {DpadDown, SDL_HAT_DOWN}};
  if (const auto side = sides.find(place); side != sides.end()) {
    hat_ = static_cast<std::uint8_t>(share > 0.0F ? hat_ | side->second : hat_ & ~side->second);
    SDL_JoystickSetVirtualHat(joystick, 0, hat_);
  }
}

}  // namespace anabasis
