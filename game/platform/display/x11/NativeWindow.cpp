#include "platform/display/NativeWindow.hpp"

#include <algorithm>
#include <span>
#include <stdexcept>

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/Xrandr.h>

namespace anabasis {
namespace {

template <class Type, class Result>
std::unique_ptr<Type, Result (*)(Type*)> owned(Type* pointer, Result (*release)(Type*)) {
  return {pointer, release};
}

auto connectToDisplay() {
  auto display = owned(XOpenDisplay(nullptr), XCloseDisplay);
  if (!display) {
    throw std::runtime_error("anabasis: the display takes no more connections");
  }
  return display;
}

double refreshHertzOf(Display* display, RROutput output) {
  const auto resources = owned(XRRGetScreenResourcesCurrent(display, DefaultRootWindow(display)),
                               XRRFreeScreenResources);
  const auto plug = owned(XRRGetOutputInfo(display, resources.get(), output), XRRFreeOutputInfo);
  if (!plug || plug->crtc == None) {
    return 0.0;
  }
  const auto scanner = owned(XRRGetCrtcInfo(display, resources.get(), plug->crtc), XRRFreeCrtcInfo);
  for (const XRRModeInfo& mode :
       std::span{resources->modes, static_cast<std::size_t>(resources->nmode)}) {
    if (scanner && mode.id == scanner->mode && mode.hTotal > 0 && mode.vTotal > 0) {
      const double fields = (mode.modeFlags & RR_Interlace) != 0 ? 2.0 : 1.0;
      return fields * static_cast<double>(mode.dotClock) / mode.hTotal / mode.vTotal;
    }
  }
  return 0.0;
}

DesktopArea areaOf(Display* display, Window window) {
  XWindowAttributes attributes{};
  XGetWindowAttributes(display, window, &attributes);
  DesktopArea area{.width = attributes.width, .height = attributes.height};
  Window child = None;
  XTranslateCoordinates(display, window, attributes.root, 0, 0, &area.left, &area.top, &child);
  return area;
}

DesktopArea areaOf(const XRRMonitorInfo& monitor) {
  return {monitor.x, monitor.y, monitor.width, monitor.height};
}

/// If no monitor has the point, the first, which is the primary one.
Monitor monitorAt(Display* display, int x, int y) {
  int unused = 0;
  int count = 0;
  const auto list = owned(XRRQueryExtension(display, &unused, &unused) != 0
                              ? XRRGetMonitors(display, DefaultRootWindow(display), True, &count)
                              : nullptr,
                          XRRFreeMonitors);
  if (count <= 0) {
    const DesktopArea desktop = areaOf(display, DefaultRootWindow(display));
    return {desktop, desktop};
  }
  const std::span monitors{list.get(), static_cast<std::size_t>(count)};
  const auto found = std::ranges::find_if(
      monitors, [&](const XRRMonitorInfo& monitor) { return areaOf(monitor).contains(x, y); });
  const XRRMonitorInfo& monitor = found != monitors.end() ? *found : monitors.front();
  return {areaOf(monitor), areaOf(monitor),
          monitor.noutput > 0 ? refreshHertzOf(display, monitor.outputs[0]) : 0.0};
}

bool hasWindowManager(Display* display) {
  XWindowAttributes root{};
  XGetWindowAttributes(display, DefaultRootWindow(display), &root);
  return (root.all_event_masks & SubstructureRedirectMask) != 0;
}

void askForFullScreen(Display* display, Window window, bool fullScreen) {
  constexpr long fromAnApplication = 1;
  XEvent event{};
  event.xclient = {
      .type = ClientMessage,
      .window = window,
      .message_type = XInternAtom(display, "_NET_WM_STATE", False),
      .format = 32,
      .data = {.l = {fullScreen ? 1 : 0,
                     static_cast<long>(XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False)), 0,
                     fromAnApplication}}};
  XSendEvent(display, DefaultRootWindow(display), False,
             SubstructureRedirectMask | SubstructureNotifyMask, &event);
  XFlush(display);
}

}  // namespace

Monitor monitorUnderPointer() {
  const auto display = connectToDisplay();
  Window window = None;
  int x = 0;
  int y = 0;
  int unused = 0;
  unsigned buttons = 0;
  XQueryPointer(display.get(), DefaultRootWindow(display.get()), &window, &window, &x, &y, &unused,
                &unused, &buttons);
  Monitor monitor = monitorAt(display.get(), x, y);
  if (!hasWindowManager(display.get())) {
    const DesktopArea desktop = areaOf(display.get(), DefaultRootWindow(display.get()));
    monitor.leastOpeningHeight = desktop.width - 2 * (desktop.height - 1);
  }
  return monitor;
}

struct NativeWindow::State {
  Window window;
  decltype(connectToDisplay()) display = connectToDisplay();
  /// Where it was before it covered the monitor. A window manager keeps this itself.
  DesktopArea windowed;
};

NativeWindow::NativeWindow(std::uintptr_t window)
    : state_(std::make_unique<State>(State{window})) {}

NativeWindow::~NativeWindow() = default;

Monitor NativeWindow::monitor() const {
  const DesktopArea area = areaOf(state_->display.get(), state_->window);
  return monitorAt(state_->display.get(), area.left + area.width / 2, area.top + area.height / 2);
}

void NativeWindow::place(const DesktopArea& area) {
  Display* display = state_->display.get();
  // This gravity makes a position that of the picture, and not of the frame round it.
  XSizeHints hints{.flags = PPosition | PWinGravity, .win_gravity = StaticGravity};
  XSetWMNormalHints(display, state_->window, &hints);
  XMoveResizeWindow(display, state_->window, area.left, area.top, static_cast<unsigned>(area.width),
                    static_cast<unsigned>(area.height));
  XSync(display, False);
}

void NativeWindow::setFullScreen(bool fullScreen) {
  Display* display = state_->display.get();
  if (hasWindowManager(display)) {
    askForFullScreen(display, state_->window, fullScreen);
  } else if (fullScreen) {
    state_->windowed = areaOf(display, state_->window);
    place(monitor().area);
  } else {
    place(state_->windowed);
  }
}

}  // namespace anabasis
