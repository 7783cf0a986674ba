#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace anabasis {

enum class BotStyle : std::uint8_t { Careful, Careless };

inline constexpr std::array<std::string_view, 2> botStyleNames{"careful", "careless"};

}  // namespace anabasis
