#pragma once

#include <array>
#include <cstdint>
#include <stdexcept>
#include <string_view>

namespace anabasis {

/// A short identifier that is copied without allocating and compared by its hash.
class Name {
 public:
  static constexpr std::size_t maxBytes = 55;

  constexpr Name() = default;
  constexpr Name(const char* text) : Name(std::string_view{text}) {}
  /// Throws std::length_error past maxBytes.
  explicit constexpr Name(std::string_view text) : size_(static_cast<std::uint8_t>(text.size())) {
    if (text.size() > maxBytes) {
      throw std::length_error("a name is too long");
    }
    for (std::size_t index = 0; index < text.size(); ++index) {
      text_[index] = text[index];
      hash_ = (hash_ ^ static_cast<unsigned char>(text[index])) * 0x100000001B3U;
    }
  }

  constexpr std::string_view text() const { return {text_.data(), size_}; }
  constexpr std::uint64_t hash() const { return hash_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool operator==(const Name& other) const { return hash_ == other.hash_; }
  constexpr bool operator<(const Name& other) const { return text() < other.text(); }

 private:
  std::uint64_t hash_ = 0xCBF29CE484222325U;
  std::array<char, maxBytes> text_{};
  std::uint8_t size_ = 0;
};

}  // namespace anabasis
