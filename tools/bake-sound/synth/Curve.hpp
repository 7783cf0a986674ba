#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace anabasis {

/// A value that moves through evenly spaced points over the length of a sound.
struct Curve {
  std::vector<float> points{0.0F};

  /// The value at `progress`, which runs from 0 to 1.
  float at(float progress) const {
    const float position = progress * static_cast<float>(points.size() - 1);
    const std::size_t before = std::min(static_cast<std::size_t>(position), points.size() - 1);
    const std::size_t after = std::min(before + 1, points.size() - 1);
    const float part = position - static_cast<float>(before);
    return points[before] + (points[after] - points[before]) * part;
  }

  Curve operator+(const Curve& other) const {
    // Sixty divides evenly among the points of any short curve, so corners stay sharp.
    constexpr int pieces = 60;
    Curve sum{{}};
    for (int index = 0; index <= pieces; ++index) {
      const float progress = static_cast<float>(index) / pieces;
      sum.points.push_back(at(progress) + other.at(progress));
    }
    return sum;
  }
};

}  // namespace anabasis
