#include "data/detail/TextPosition.hpp"

#include "data/Utf8.hpp"

namespace anabasis {

void TextPosition::advance(std::string_view text, std::size_t from, std::size_t to) {
  std::size_t lineStart = from;
  for (std::size_t at = from; at < to; ++at) {
    if (text[at] == '\n' || (text[at] == '\r' && !text.substr(at).starts_with("\r\n"))) {
      ++line;
      column = 1;
      lineStart = at + 1;
    }
  }
  column += static_cast<int>(countCodePoints(text.substr(lineStart, to - lineStart)));
}

}  // namespace anabasis
