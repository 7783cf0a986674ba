#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace anabasis {

enum class BotStyle : std::uint8_t { Careful, Careless, Novice };

inline constexpr std::array<std::string_view, 3> botStyleNames{"careful", "careless", "novice"};

/// The novice is the careful bot with slower and less certain hands.
constexpr bool takesCare(BotStyle style) {
  return style != BotStyle::Careless;
}

}  // namespace anabasis
