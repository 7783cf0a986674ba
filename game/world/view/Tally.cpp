#include "world/view/Tally.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>

namespace anabasis {

Tally& Tally::operator+=(const Tally& other) {
  for (int Tally::*figure :
       {&Tally::ticks, &Tally::deaths, &Tally::secretsFound, &Tally::secrets, &Tally::damage}) {
    this->*figure = static_cast<int>(std::min<std::int64_t>(
        std::int64_t{this->*figure} + other.*figure, std::numeric_limits<int>::max()));
  }
  return *this;
}

}  // namespace anabasis
