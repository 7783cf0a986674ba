#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace anabasis {

class FrameStats {
 public:
  void add(std::chrono::nanoseconds frameTime);
  /// {"frames":…,"mean_ms":…,"p99_ms":…} and a newline.
  std::string line() const;

 private:
  std::vector<double> milliseconds_;
};

}  // namespace anabasis
