#pragma once

#include <algorithm>

#include "core/Box.hpp"

namespace anabasis {

/// The smallest box that holds both.
constexpr Box joined(const Box& one, const Box& other) {
  return {{std::min(one.min.x, other.min.x), std::min(one.min.y, other.min.y)},
          {std::max(one.max.x, other.max.x), std::max(one.max.y, other.max.y)}};
}

}  // namespace anabasis
