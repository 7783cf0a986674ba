#include "platform/display/DisplayConnection.hpp"

#include <stdexcept>
#include <string>

#include <X11/Xlib.h>

namespace anabasis {

DisplayConnection::DisplayConnection() {
  Display* display = XOpenDisplay(nullptr);
  if (display == nullptr) {
    const std::string name = XDisplayName(nullptr);
    throw std::runtime_error(
        "anabasis: no display: " +
        (name.empty() ? "DISPLAY is not set" : "cannot connect to " + name) +
        ". Start it from a desktop or under xvfb-run, or use anabasis-sim, which needs none.");
  }
  display_.reset(display, XCloseDisplay);

  int unused = 0;
  if (XQueryExtension(display, "GLX", &unused, &unused, &unused) == 0) {
    throw std::runtime_error("anabasis: the display has no OpenGL (GLX)");
  }
}

}  // namespace anabasis
