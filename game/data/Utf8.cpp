#include "data/Utf8.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <new>

#include <utf8proc.h>

namespace anabasis {
namespace {

struct DecodedCodePoint {
  utf8proc_int32_t value;
  std::size_t bytes;
};

const utf8proc_uint8_t* unsignedBytes(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// A malformed byte decodes as '?'. `text` must not be empty.
DecodedCodePoint decodeFirst(std::string_view text) {
  utf8proc_int32_t value = 0;
  const utf8proc_ssize_t bytes = utf8proc_iterate(unsignedBytes(text), std::ssize(text), &value);
  return bytes > 0 ? DecodedCodePoint{value, static_cast<std::size_t>(bytes)}
                   : DecodedCodePoint{'?', 1};
}

template <class Visit>
void forEachCodePoint(std::string_view text, const Visit& visit) {
  while (!text.empty()) {
    const DecodedCodePoint first = decodeFirst(text);
    visit(static_cast<char32_t>(first.value));
    text.remove_prefix(first.bytes);
  }
}

/// `form` is UTF8PROC_COMPOSE or UTF8PROC_DECOMPOSE.
std::string normalised(std::string_view text, utf8proc_option_t form) {
  std::string wellFormed;
  forEachCodePoint(text, [&](char32_t codePoint) { wellFormed += encodeUtf8(codePoint); });
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(unsignedBytes(wellFormed), std::ssize(wellFormed), &bytes,
                   static_cast<utf8proc_option_t>(form | UTF8PROC_STABLE));
  const std::unique_ptr<void, void (*)(void*)> owner{bytes, std::free};
  if (size < 0) {
    throw std::bad_alloc{};
  }
  return {bytes, bytes + size};
}

char32_t capitalOf(char32_t letter) {
  // Few fonts have the capital ß, and keyboards show the small one.
  return letter == U'ß'
             ? letter
             : static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(letter)));
}

}  // namespace

std::size_t countCodePoints(std::string_view text) {
  // The table has 0 for a continuation byte, and for the bytes from 0xF8, which UTF-8 never uses.
  return static_cast<std::size_t>(std::ranges::count_if(
      text, [](unsigned char byte) { return utf8proc_utf8class[byte] != 0 || byte >= 0xF8; }));
}

std::string_view firstCodePoint(std::string_view text) {
  return text.empty() ? text : text.substr(0, decodeFirst(text).bytes);
}

std::string_view firstGraphemes(std::string_view text, std::size_t count) {
  std::size_t end = 0;
  utf8proc_int32_t previous = 0;
  utf8proc_int32_t state = 0;
  while (end < text.size()) {
    const DecodedCodePoint next = decodeFirst(text.substr(end));
    if (end == 0 || utf8proc_grapheme_break_stateful(previous, next.value, &state)) {
      if (count == 0) {
        break;
      }
      --count;
    }
    previous = next.value;
    end += next.bytes;
  }
  return text.substr(0, end);
}

std::string_view truncateUtf8(std::string_view text, std::size_t maxBytes) {
  std::size_t end = 0;
  while (end < text.size()) {
    const std::size_t next = end + decodeFirst(text.substr(end)).bytes;
    if (next > maxBytes) {
      break;
    }
    end = next;
  }
  return text.substr(0, end);
}

std::string encodeUtf8(char32_t codePoint) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const utf8proc_ssize_t size =
      utf8proc_encode_char(static_cast<utf8proc_int32_t>(codePoint), bytes.data());
  return {bytes.begin(), bytes.begin() + size};
}

std::u32string composedCodePoints(std::string_view text) {
  std::u32string codePoints;
  codePoints.reserve(text.size());
  forEachCodePoint(normalised(text, UTF8PROC_COMPOSE),
                   [&](char32_t codePoint) { codePoints += codePoint; });
  return codePoints;
}

std::string inCapitals(std::string_view text) {
  constexpr char32_t diaeresis = U'\u0308';
  std::string capitals;
  bool afterGreekLetter = false;
  forEachCodePoint(normalised(text, UTF8PROC_DECOMPOSE), [&](char32_t codePoint) {
    if (utf8proc_category(static_cast<utf8proc_int32_t>(codePoint)) != UTF8PROC_CATEGORY_MN) {
      afterGreekLetter = codePoint >= U'Α' && codePoint <= U'ω';
    } else if (afterGreekLetter && codePoint != diaeresis) {
      return;
    }
    capitals += encodeUtf8(capitalOf(codePoint));
  });
  return normalised(capitals, UTF8PROC_COMPOSE);
}

std::string withInitialCapital(std::string_view text) {
  const std::string_view first = firstCodePoint(text);
  if (first.empty()) {
    return {};
  }
  return encodeUtf8(capitalOf(static_cast<char32_t>(decodeFirst(first).value)))
      .append(text.substr(first.size()));
}

}  // namespace anabasis
