#pragma once

#include <cstdint>

namespace anabasis {

enum class Dialect : std::uint8_t {
  Json,
  /// Also takes a bare word for a key or a text, and an `f` after a number.
  Behavior
};

}  // namespace anabasis
