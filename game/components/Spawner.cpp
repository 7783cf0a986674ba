#include "components/Spawner.hpp"

#include <array>

#include <fmt/format.h>

namespace anabasis {

Name factLabel(const Name& spawn, std::string_view fact) {
  std::array<char, Name::maxBytes> text{};
  const auto end = fmt::format_to_n(text.data(), text.size(), "{}/{}", spawn.text(), fact).out;
  return Name{std::string_view{text.data(), end}};
}

}  // namespace anabasis
