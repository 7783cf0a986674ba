#include "desktop/x11/DesktopClient.hpp"

#include <stdexcept>

#include <X11/Xlib.h>
#include <X11/extensions/Xrandr.h>
#include <X11/extensions/scrnsaver.h>

namespace anabasis {
namespace {

Display* asDisplay(const std::shared_ptr<void>& display) {
  return static_cast<Display*>(display.get());
}

}  // namespace

DesktopClient::DesktopClient(const std::string& display) {
  Display* opened = XOpenDisplay(display.c_str());
  if (opened == nullptr) {
    throw std::runtime_error("cannot connect to " + display);
  }
  display_.reset(opened, XCloseDisplay);
}

void DesktopClient::addMonitor(const std::string& name, const DesktopArea& area) const {
  Display* display = asDisplay(display_);
  XRRMonitorInfo monitor{.name = XInternAtom(display, name.c_str(), False),
                         .x = area.left,
                         .y = area.top,
                         .width = area.width,
                         .height = area.height};
  XRRSetMonitor(display, DefaultRootWindow(display), &monitor);
  XSync(display, False);
}

void DesktopClient::grabKey(const std::string& name) const {
  Display* display = asDisplay(display_);
  XGrabKey(display, XKeysymToKeycode(display, XStringToKeysym(name.c_str())), AnyModifier,
           DefaultRootWindow(display), False, GrabModeAsync, GrabModeAsync);
  XSync(display, False);
}

void DesktopClient::setKeyboardGrabbed(bool grabbed) const {
  Display* display = asDisplay(display_);
  if (grabbed) {
    XGrabKeyboard(display, DefaultRootWindow(display), False, GrabModeAsync, GrabModeAsync,
                  CurrentTime);
  } else {
    XUngrabKeyboard(display, CurrentTime);
  }
  XSync(display, False);
}

void DesktopClient::startScreenSaverAfter(int seconds) const {
  Display* display = asDisplay(display_);
  XSetScreenSaver(display, seconds, 0, DefaultBlanking, DefaultExposures);
  XResetScreenSaver(display);
  XSync(display, False);
}

bool DesktopClient::screenSaverIsOn() const {
  Display* display = asDisplay(display_);
  XScreenSaverInfo info{};
  XScreenSaverQueryInfo(display, DefaultRootWindow(display), &info);
  return info.state == ScreenSaverOn;
}

}  // namespace anabasis
