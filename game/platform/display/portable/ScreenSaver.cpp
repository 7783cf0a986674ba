#include "platform/display/ScreenSaver.hpp"

#include <algorithm>
#include <utility>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace anabasis {

ScreenSaver::~ScreenSaver() {
  release();
}

void ScreenSaver::update(bool padIsInUse, std::chrono::nanoseconds elapsed) {
  constexpr std::chrono::nanoseconds none{0};
  if (padIsInUse && left_ == none) {
    hold();
  }
  left_ = padIsInUse ? heldFor : std::max(left_ - elapsed, none);
  if (left_ == none) {
    release();
  }
}

void ScreenSaver::hold() {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  isHeld_ = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
  SDL_DisableScreenSaver();
  // On X11, this is what sends the request.
  SDL_PumpEvents();
}

void ScreenSaver::release() {
  // Without D-Bus, SDL_EnableScreenSaver() of 2.26 would leave X's screen saver suspended.
  if (std::exchange(isHeld_, false)) {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
  }
}

}  // namespace anabasis
