#pragma once

#include <numbers>

namespace anabasis {

inline constexpr float degreesPerRadian = 180.0F / std::numbers::pi_v<float>;

}  // namespace anabasis
