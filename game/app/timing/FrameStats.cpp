#include "app/timing/FrameStats.hpp"

#include <algorithm>
#include <numeric>

#include "data/JsonWriter.hpp"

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
  return JsonLine{}
      .integer("frames", std::ssize(milliseconds_))
      .fixed("mean_ms", mean, 2)
      .fixed("p99_ms", p99, 2)
      .finish();
}

std::string FrameStats::sampleLine(Ticks tick, std::chrono::nanoseconds frameTime) {
  const std::chrono::duration<double, std::milli> milliseconds{frameTime};
  return JsonLine{}.integer("tick", tick).fixed("frame_ms", milliseconds.count(), 2).finish();
}

}  // namespace anabasis
