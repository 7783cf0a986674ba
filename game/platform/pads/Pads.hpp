#pragma once

#include <iosfwd>
#include <map>
#include <memory>
#include <vector>

#include "platform/pads/PadEvent.hpp"
#include "platform/pads/Rumble.hpp"

namespace anabasis {

class OpenPad;

/// Every pad that is connected, through SDL. It needs no window. Have only one at a time, as it
/// empties SDL's queue of events.
class Pads {
 public:
  /// If SDL cannot start, that is told to `log`, and there are no pads.
  explicit Pads(std::ostream& log);
  ~Pads();
  Pads(const Pads&) = delete;
  Pads& operator=(const Pads&) = delete;

  /// What has happened since the last call. Pads that were there from the start are plugged in too.
  std::vector<PadEvent> poll();
  /// Replaces the pulse under way. A pad that is gone, or has no motors, ignores it.
  void rumble(PadId pad, const Rumble& pulse);

 private:
  void open(int index, std::vector<PadEvent>& events);

  bool hasStarted_ = false;
  std::map<PadId, std::unique_ptr<OpenPad>> open_;
};

}  // namespace anabasis
