#include "presentation/ui/text/Wording.hpp"

#include <fmt/format.h>

namespace anabasis {
namespace {

char capital(char letter) {
  return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

}  // namespace

std::string inCapitals(std::string_view text) {
  std::string result;
  bool inLatin1 = false;
  for (const char letter : text) {
    // In UTF-8, the accented letters from à to þ are C3 A0 to C3 BE, but for the division sign.
    const auto byte = static_cast<unsigned char>(letter);
    const bool accented = inLatin1 && byte >= 0xA0 && byte <= 0xBE && byte != 0xB7;
    result += accented ? static_cast<char>(byte - 0x20) : capital(letter);
    inLatin1 = byte == 0xC3;
  }
  return result;
}

std::string asLabel(std::string_view name) {
  std::string label;
  for (const char letter : name) {
    if (label.empty()) {
      label += capital(letter);
    } else if (letter >= 'A' && letter <= 'Z') {
      label += {' ', static_cast<char>(letter - 'A' + 'a')};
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
