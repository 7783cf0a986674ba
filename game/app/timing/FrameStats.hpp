#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "core/GameTime.hpp"

namespace anabasis {

class FrameStats {
 public:
  void add(std::chrono::nanoseconds frameTime);
  /// {"frames":…,"mean_ms":…,"p99_ms":…} and a newline.
  std::string line() const;
  /// {"tick":…,"frame_ms":…} and a newline.
  static std::string sampleLine(Ticks tick, std::chrono::nanoseconds frameTime);

 private:
  std::vector<double> milliseconds_;
};

}  // namespace anabasis
