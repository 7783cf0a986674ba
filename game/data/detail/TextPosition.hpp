#pragma once

#include <cstddef>
#include <string_view>

namespace anabasis {

/// A line and a column, both from 1. A column is a code point, and a line ends with LF, CR or both.
struct TextPosition {
  int line = 1;
  int column = 1;

  /// Moves past the bytes of `text` from `from` up to `to`.
  void advance(std::string_view text, std::size_t from, std::size_t to);
};

}  // namespace anabasis
