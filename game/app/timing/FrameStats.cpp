#include "app/timing/FrameStats.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

namespace anabasis {

void FrameStats::add(std::chrono::nanoseconds frameTime) {
  milliseconds_.push_back(std::chrono::duration<double, std::milli>{frameTime}.count());
}

std::string FrameStats::line() const {
  double mean = 0.0;
  double p99 = 0.0;
  if (!milliseconds_.empty()) {
    std::vector<double> sorted = milliseconds_;
    std::ranges::sort(sorted);
    mean = std::accumulate(sorted.begin(), sorted.end(), 0.0) / static_cast<double>(sorted.size());
    p99 = sorted[(sorted.size() * 99 - 1) / 100];
  }
  return fmt::format("{{\"frames\":{},\"mean_ms\":{:.2f},\"p99_ms\":{:.2f}}}\n",
                     milliseconds_.size(), mean, p99);
}

std::string FrameStats::sampleLine(Ticks tick, std::chrono::nanoseconds frameTime) {
  return fmt::format("{{\"tick\":{},\"frame_ms\":{:.2f}}}\n", tick,
                     std::chrono::duration<double, std::milli>{frameTime}.count());
}

}  // namespace anabasis
