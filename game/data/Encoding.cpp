#include "data/Encoding.hpp"

#include <string_view>

namespace anabasis {
namespace {

void appendUtf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const unsigned trailing = code < 0x800 ? 1 : (code < 0x10000 ? 2 : 3);
  text += static_cast<char>((0xFF80U >> trailing) | (code >> (6 * trailing)));
  for (unsigned index = trailing; index-- > 0;) {
    text += static_cast<char>(0x80U | ((code >> (6 * index)) & 0x3FU));
  }
}

std::string fromUtf16(std::string_view bytes, bool bigEndian, const Place& file) {
  const auto unitAt = [&](std::size_t offset) {
    if (offset + 1 >= bytes.size()) {
      throw DataError{file, "this UTF-16 file ends in the middle of a character"};
    }
    const auto high = static_cast<unsigned char>(bytes[offset + (bigEndian ? 0 : 1)]);
    const auto low = static_cast<unsigned char>(bytes[offset + (bigEndian ? 1 : 0)]);
    return static_cast<char32_t>(high * 256U + low);
  };
  std::string text;
  for (std::size_t offset = 0; offset < bytes.size(); offset += 2) {
    char32_t code = unitAt(offset);
    if (code >= 0xD800 && code < 0xDC00) {
      offset += 2;
      code = 0x10000 + ((code - 0xD800) << 10U) + (unitAt(offset) & 0x3FFU);
    }
    appendUtf8(text, code);
  }
  return text;
}

}  // namespace

std::string toUtf8(std::string bytes, const Place& file) {
  if (bytes.size() >= 2) {
    if (bytes.starts_with("\xFE\xFF") || (bytes[0] == '\0' && bytes[1] != '\0')) {
      bytes = fromUtf16(bytes, true, file);
    } else if (bytes.starts_with("\xFF\xFE") || (bytes[0] != '\0' && bytes[1] == '\0')) {
      bytes = fromUtf16(bytes, false, file);
    }
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) {
    bytes.erase(0, 3);
  }
  return bytes;
}

}  // namespace anabasis
