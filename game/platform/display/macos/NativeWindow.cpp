#include "platform/display/NativeWindow.hpp"

#include <bit>

#include <CoreGraphics/CoreGraphics.h>
#include <objc/message.h>

namespace anabasis {

// SFML opens its window in the middle of the main display, so that is the only one looked at.
Monitor monitorUnderPointer() {
  const CGSize size = CGDisplayBounds(CGMainDisplayID()).size;
  const DesktopArea area{0, 0, static_cast<int>(size.width), static_cast<int>(size.height)};
  CGDisplayModeRef mode = CGDisplayCopyDisplayMode(CGMainDisplayID());
  const double refreshHertz = CGDisplayModeGetRefreshRate(mode);
  CGDisplayModeRelease(mode);
  return {area, area, refreshHertz};
}

struct NativeWindow::State {
  /// An NSWindow.
  id window;
};

NativeWindow::NativeWindow(std::uintptr_t window)
    : state_(std::make_unique<State>(State{std::bit_cast<id>(window)})) {}

NativeWindow::~NativeWindow() = default;

Monitor NativeWindow::monitor() const {
  return monitorUnderPointer();
}

void NativeWindow::place(const DesktopArea& /*area*/) {}

void NativeWindow::setFullScreen(bool /*fullScreen*/) {
  const auto send = reinterpret_cast<void (*)(id, SEL, id)>(objc_msgSend);
  send(state_->window, sel_registerName("toggleFullScreen:"), nullptr);
}

}  // namespace anabasis
