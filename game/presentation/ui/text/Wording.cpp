#include "presentation/ui/text/Wording.hpp"

#include <fmt/format.h>

#include "data/Spelling.hpp"

namespace anabasis {

std::string asLabel(std::string_view name) {
  const std::string_view initial = firstCodePoint(name);
  std::string label = withInitialCapital(initial);
  for (const char letter : name.substr(initial.size())) {
    if (letter >= 'A' && letter <= 'Z') {
      label += ' ' + lowerCase({&letter, 1});
    } else {
      label += letter == '_' ? ' ' : letter;
    }
  }
  return label;
}

std::string asClock(Ticks ticks) {
  const int seconds = ticks / ticksPerSecond;
  return seconds < 3600
             ? fmt::format("{}:{:02}", seconds / 60, seconds % 60)
             : fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string asBand(float from, float to) {
  return from > 0.0F ? fmt::format("over {:g}, up to {:g}", from, to)
                     : fmt::format("up to {:g}", to);
}

}  // namespace anabasis
