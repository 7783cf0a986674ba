#include "app/program/DisplayConnection.hpp"

#if defined(__unix__)
#include <cstdlib>
#include <stdexcept>
#include <string>

#include <dlfcn.h>
#endif

namespace anabasis {

#if defined(__unix__)

namespace {

/// SFML has loaded Xlib already. Looking its functions up saves needing its headers to build.
template <class Function>
Function* xlibFunction(const char* name) {
  void* address = dlsym(RTLD_DEFAULT, name);
  if (address == nullptr) {
    throw std::runtime_error("anabasis: no display: the X11 library is not loaded");
  }
  return reinterpret_cast<Function*>(address);
}

}  // namespace

DisplayConnection::DisplayConnection() {
  void* display = xlibFunction<void*(const char*)>("XOpenDisplay")(nullptr);
  if (display == nullptr) {
    const char* name = std::getenv("DISPLAY");
    throw std::runtime_error(
        "anabasis: no display: " +
        (name == nullptr || *name == '\0' ? "DISPLAY is not set"
                                          : "cannot connect to " + std::string{name}) +
        ". Start it from a desktop or under xvfb-run, or use anabasis-sim, which needs none.");
  }
  display_ = {display, xlibFunction<int(void*)>("XCloseDisplay")};

  int unused = 0;
  if (xlibFunction<int(void*, const char*, int*, int*, int*)>("XQueryExtension")(
          display, "GLX", &unused, &unused, &unused) == 0) {
    throw std::runtime_error("anabasis: the display has no OpenGL (GLX)");
  }
}

#else

DisplayConnection::DisplayConnection() = default;

#endif

}  // namespace anabasis
