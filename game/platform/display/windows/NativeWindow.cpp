#include "platform/display/NativeWindow.hpp"

#include <bit>

#include <windows.h>

namespace anabasis {
namespace {

/// How far a window's frame reaches beyond its picture. Left and top are negative.
RECT windowFrame() {
  RECT frame{};
  AdjustWindowRect(&frame, WS_OVERLAPPEDWINDOW, FALSE);
  return frame;
}

DesktopArea areaOf(const RECT& box) {
  return {box.left, box.top, box.right - box.left, box.bottom - box.top};
}

Monitor describeMonitor(HMONITOR handle) {
  MONITORINFOEXW info{};
  info.cbSize = sizeof info;
  GetMonitorInfoW(handle, &info);
  DEVMODEW mode{};
  mode.dmSize = sizeof mode;
  EnumDisplaySettingsW(info.szDevice, ENUM_CURRENT_SETTINGS, &mode);
  info.rcWork.top -= windowFrame().top;
  // 1 stands for the hardware's default.
  return {areaOf(info.rcMonitor), areaOf(info.rcWork),
          mode.dmDisplayFrequency > 1 ? static_cast<double>(mode.dmDisplayFrequency) : 0.0};
}

}  // namespace

Monitor monitorUnderPointer() {
  POINT pointer{};
  GetCursorPos(&pointer);
  return describeMonitor(MonitorFromPoint(pointer, MONITOR_DEFAULTTOPRIMARY));
}

struct NativeWindow::State {
  HWND window;
  /// As they were before it covered the monitor.
  LONG_PTR style = 0;
  WINDOWPLACEMENT placement{.length = sizeof(WINDOWPLACEMENT)};
};

NativeWindow::NativeWindow(std::uintptr_t window)
    : state_(std::make_unique<State>(State{std::bit_cast<HWND>(window)})) {}

NativeWindow::~NativeWindow() = default;

Monitor NativeWindow::monitor() const {
  return describeMonitor(MonitorFromWindow(state_->window, MONITOR_DEFAULTTONEAREST));
}

void NativeWindow::place(const DesktopArea& area) {
  const DesktopArea frame = areaOf(windowFrame());
  SetWindowPos(state_->window, nullptr, area.left + frame.left, area.top + frame.top,
               area.width + frame.width, area.height + frame.height, SWP_NOZORDER);
}

void NativeWindow::setFullScreen(bool fullScreen) {
  auto& [window, style, placement] = *state_;
  if (fullScreen) {
    const DesktopArea area = monitor().area;
    style = GetWindowLongPtrW(window, GWL_STYLE);
    GetWindowPlacement(window, &placement);
    SetWindowLongPtrW(window, GWL_STYLE, style & ~LONG_PTR{WS_OVERLAPPEDWINDOW});
    SetWindowPos(window, HWND_TOP, area.left, area.top, area.width, area.height, SWP_FRAMECHANGED);
  } else {
    SetWindowLongPtrW(window, GWL_STYLE, style);
    SetWindowPlacement(window, &placement);
    SetWindowPos(window, nullptr, 0, 0, 0, 0,
                 SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED);
  }
}

}  // namespace anabasis
