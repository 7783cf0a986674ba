#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace anabasis {

// All text is UTF-8. Each function here also accepts malformed text.

/// A stray continuation byte counts for nothing, and any other malformed byte for one.
std::size_t countCodePoints(std::string_view text);
/// The bytes of the first code point, or one malformed byte. Empty for empty text.
std::string_view firstCodePoint(std::string_view text);
/// The first `count` letters as a reader sees them, each with its combining accents.
std::string_view firstGraphemes(std::string_view text, std::size_t count);
/// The start of `text`, at most `maxBytes` long and not ending inside a code point.
std::string_view truncateUtf8(std::string_view text, std::size_t maxBytes);

std::string encodeUtf8(char32_t codePoint);
/// The code points to draw: accents are composed with their letters (NFC), and a malformed byte
/// is '?'.
std::u32string composedCodePoints(std::string_view text);
/// Upper case in any script, for display. Greek loses its accents but for the diaeresis, as is the
/// rule for words in capitals. Names in files are matched with lowerCase() instead.
std::string inCapitals(std::string_view text);
/// Only the first letter in upper case. It keeps its accent.
std::string withInitialCapital(std::string_view text);

}  // namespace anabasis
