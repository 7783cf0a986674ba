#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace anabasis {

enum class Difficulty : std::uint8_t { Easy, Normal, Hard };

inline constexpr std::array<std::string_view, 3> difficultyNames{"easy", "normal", "hard"};

constexpr std::string_view nameOf(Difficulty difficulty) {
  return difficultyNames.at(static_cast<std::size_t>(difficulty));
}

template <class Figure>
struct PerDifficulty {
  std::array<Figure, difficultyNames.size()> figures{};

  constexpr const Figure& operator[](Difficulty difficulty) const {
    return figures.at(static_cast<std::size_t>(difficulty));
  }
};

}  // namespace anabasis
