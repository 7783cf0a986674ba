#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace anabasis {

/// A character that an editor or a word processor put where it does not belong.
struct BadCharacter {
  std::size_t offset = 0;
  /// Names the character, and says what to do about it.
  std::string advice;
};

// Each of these finds the first of its kind in `text`.

std::optional<BadCharacter> findMalformedByte(std::string_view text);
std::optional<BadCharacter> findSmartQuote(std::string_view text);
/// A no-break space, or any other space or invisible character that is not ASCII.
std::optional<BadCharacter> findOddSpace(std::string_view text);
std::optional<BadCharacter> findNonAscii(std::string_view text);

/// `text` as well-formed UTF-8, with each malformed byte written as in "\xE9".
std::string escapeMalformedBytes(std::string_view text);

}  // namespace anabasis
