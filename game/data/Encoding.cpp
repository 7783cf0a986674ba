#include "data/Encoding.hpp"

#include <string_view>

#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>

#include "data/detail/TextPosition.hpp"

namespace anabasis {
namespace {

rapidjson::UTFType encodingOf(const std::string& bytes) {
  // RapidJSON wants four bytes, and two ASCII characters in them. A file may have only one, so it
  // is shown the first two bytes twice.
  const std::string sample = bytes.substr(0, 2) + bytes.substr(0, 2);
  rapidjson::MemoryStream stream{sample.data(), sample.size()};
  return rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream>{stream}.GetType();
}

/// An output stream for RapidJSON, whose own does arithmetic on a null pointer.
struct StringOutput {
  using Ch = char;
  void Put(char byte) { text += byte; }  // NOLINT(readability-identifier-naming)

  std::string text;
};

template <class Utf16>
std::string fromUtf16(std::string bytes, const Place& file) {
  if (bytes.size() % 2 != 0) {
    throw DataError{file, "this UTF-16 file ends in the middle of a character"};
  }
  // The input stream reads one unit ahead.
  bytes.append(2, '\0');
  rapidjson::MemoryStream memory{bytes.data(), bytes.size()};
  rapidjson::EncodedInputStream<Utf16, rapidjson::MemoryStream> input{memory};
  StringOutput output;
  while (memory.Tell() < bytes.size()) {
    if (!rapidjson::Transcoder<Utf16, rapidjson::UTF8<>>::Transcode(input, output)) {
      TextPosition position;
      position.advance(output.text, 0, output.text.size());
      throw DataError{{file.file, position.line, position.column},
                      "not valid UTF-16: half of a surrogate pair is missing"};
    }
  }
  return std::move(output.text);
}

}  // namespace

std::string toUtf8(std::string bytes, const Place& file) {
  switch (encodingOf(bytes)) {
    case rapidjson::kUTF16LE:
      return fromUtf16<rapidjson::UTF16LE<char16_t>>(std::move(bytes), file);
    case rapidjson::kUTF16BE:
      return fromUtf16<rapidjson::UTF16BE<char16_t>>(std::move(bytes), file);
    default:
      // Not validated here: a comment may hold any bytes, and the parser checks the rest.
      constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
      return bytes.starts_with(byteOrderMark) ? bytes.substr(byteOrderMark.size())
                                              : std::move(bytes);
  }
}

}  // namespace anabasis
