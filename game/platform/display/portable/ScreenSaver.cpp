#include "platform/display/ScreenSaver.hpp"

#include <algorithm>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace anabasis {

ScreenSaver::~ScreenSaver() {
  if (hasStartedSdl_) {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
  }
}

void ScreenSaver::update(bool padIsInUse, std::chrono::nanoseconds elapsed) {
  constexpr std::chrono::nanoseconds none{0};
  const bool wasHeld = left_ > none;
  left_ = padIsInUse ? heldFor : std::max(left_ - elapsed, none);
  if (wasHeld == (left_ > none)) {
    return;
  }
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  hasStartedSdl_ = hasStartedSdl_ || SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
  wasHeld ? SDL_EnableScreenSaver() : SDL_DisableScreenSaver();
  // On X11, this is what sends the request.
  SDL_PumpEvents();
}

}  // namespace anabasis
