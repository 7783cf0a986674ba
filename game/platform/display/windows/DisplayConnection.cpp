#include "platform/display/DisplayConnection.hpp"

#include <shellscalingapi.h>
#include <windows.h>

namespace anabasis {

DisplayConnection::DisplayConnection() {
  // Sizes are then in real pixels. SFML asks for that too, but after the monitor has been measured.
  SetProcessDpiAwareness(PROCESS_PER_MONITOR_DPI_AWARE);
}

}  // namespace anabasis
