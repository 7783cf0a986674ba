#include "data/detail/Characters.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

namespace anabasis {
namespace {

/// The code point that utf8proc gives a malformed byte.
constexpr utf8proc_int32_t noCodePoint = -1;

bool isSmartQuote(utf8proc_int32_t codePoint) {
  return (codePoint >= 0x2018 && codePoint <= 0x201F) || codePoint == 0xAB || codePoint == 0xBB;
}

bool isOddSpace(utf8proc_int32_t codePoint) {
  const utf8proc_category_t category = utf8proc_category(codePoint);
  return category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP || category == UTF8PROC_CATEGORY_CF;
}

std::string adviceAbout(utf8proc_int32_t codePoint, std::string_view bytes) {
  if (codePoint == noCodePoint) {
    return fmt::format(
        "the byte 0x{:02X} is not UTF-8, so this may be Windows-1252 (ANSI) text; save the file "
        "as UTF-8",
        static_cast<unsigned char>(bytes.front()));
  }
  if (isSmartQuote(codePoint)) {
    return fmt::format(R"({} (U+{:04X}) is a smart quote; replace it with a straight quote (") )"
                       "and turn off smart quotes in your editor",
                       bytes, codePoint);
  }
  if (isOddSpace(codePoint)) {
    const bool isNoBreak = codePoint == 0xA0 || codePoint == 0x2007 || codePoint == 0x202F;
    return fmt::format("U+{:04X} is {}; delete it, or replace it with an ordinary space", codePoint,
                       isNoBreak ? "a no-break space" : "an invisible character");
  }
  return fmt::format(
      "{} (U+{:04X}) cannot stand outside quotes; retype it in plain ASCII, or put "
      "the text in straight quotes (\")",
      bytes, codePoint);
}

/// `isBad` is asked only about what is not ASCII.
std::optional<BadCharacter> findCharacter(std::string_view text,
                                          bool (*isBad)(utf8proc_int32_t codePoint)) {
  for (std::size_t at = 0; at < text.size();) {
    utf8proc_int32_t codePoint = noCodePoint;
    const utf8proc_ssize_t length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text[at]),
                         static_cast<utf8proc_ssize_t>(text.size() - at), &codePoint);
    const std::size_t bytes = length > 0 ? static_cast<std::size_t>(length) : 1;
    if (length != 1 && isBad(codePoint)) {
      return BadCharacter{at, adviceAbout(codePoint, text.substr(at, bytes))};
    }
    at += bytes;
  }
  return std::nullopt;
}

}  // namespace

std::optional<BadCharacter> findMalformedByte(std::string_view text) {
  return findCharacter(text, [](utf8proc_int32_t codePoint) { return codePoint == noCodePoint; });
}

std::optional<BadCharacter> findSmartQuote(std::string_view text) {
  return findCharacter(text, isSmartQuote);
}

std::optional<BadCharacter> findOddSpace(std::string_view text) {
  return findCharacter(text, isOddSpace);
}

std::optional<BadCharacter> findNonAscii(std::string_view text) {
  return findCharacter(text, [](utf8proc_int32_t /*codePoint*/) { return true; });
}

std::string escapeMalformedBytes(std::string_view text) {
  std::string escaped;
  while (const std::optional<BadCharacter> bad = findMalformedByte(text)) {
    escaped += fmt::format("{}\\x{:02X}", text.substr(0, bad->offset),
                           static_cast<unsigned char>(text[bad->offset]));
    text.remove_prefix(bad->offset + 1);
  }
  return escaped.append(text);
}

}  // namespace anabasis
