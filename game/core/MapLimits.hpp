#pragma once

#include <cstddef>

namespace anabasis {

inline constexpr std::size_t maxMapWidth = 4096;
inline constexpr std::size_t maxMapHeight = 1024;

}  // namespace anabasis
