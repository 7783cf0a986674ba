#pragma once

#include <cstdint>
#include <memory>

namespace anabasis {

/// In pixels, on the desktop that all the monitors share.
struct DesktopArea {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;

  bool contains(int x, int y) const {
    return x >= left && x < left + width && y >= top && y < top + height;
  }
};

struct Monitor {
  DesktopArea area;
  /// Where a window's picture may lie, if its title bar and the system's own bars are to show.
  DesktopArea room;
  /// 0 if the system does not say.
  double refreshHertz = 0.0;
  /// SFML 2.5 centres a new window by the desktop's width both ways, and waits for it to show. With
  /// no window manager, one that is less high than this lies below the desktop, and never does.
  int leastOpeningHeight = 0;
};

/// The monitor that the mouse is on. Like a NativeWindow, it needs a DisplayConnection.
Monitor monitorUnderPointer();

/// What SFML cannot do with a window, as it knows of only one monitor.
class NativeWindow {
 public:
  /// `window` is the system's handle, and must outlive this.
  explicit NativeWindow(std::uintptr_t window);
  ~NativeWindow();
  NativeWindow(const NativeWindow&) = delete;
  NativeWindow& operator=(const NativeWindow&) = delete;

  /// The one that it is mostly on.
  Monitor monitor() const;
  /// Makes its picture cover `area`.
  void place(const DesktopArea& area);
  /// Covers its monitor, whose mode is left as it is, or goes back to where it was. Call it only to
  /// change from one to the other.
  void setFullScreen(bool fullScreen);

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace anabasis
