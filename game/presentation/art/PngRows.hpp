#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include <SFML/System/Vector2.hpp>

namespace anabasis {

/// Reads a PNG file a row at a time. sf::Image needs room for the whole picture twice over, which
/// for a large sheet is more than all the textures of a level.
class PngRows {
 public:
  /// Opens the file. Here and in read(), a file that is missing, damaged or interlaced is a
  /// DataError.
  explicit PngRows(std::string file);
  ~PngRows();
  PngRows(const PngRows&) = delete;
  PngRows& operator=(const PngRows&) = delete;

  sf::Vector2u size() const;
  /// Fills `row` with the next row down, four bytes to a pixel.
  void read(std::uint8_t* row);

 private:
  struct Decoder;

  [[noreturn]] void fail() const;

  std::string file_;
  std::unique_ptr<Decoder> decoder_;
};

}  // namespace anabasis
