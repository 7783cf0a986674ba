#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace anabasis {

/// A picture that is drawn with no display. It starts transparent.
class Bitmap {
 public:
  /// Red, green, blue and alpha from 0 to 1, premultiplied by alpha.
  using Colour = std::array<float, 4>;
  /// From 0xRRGGBBAA.
  static Colour colourOf(std::uint32_t rgba);

  Bitmap(int width, int height);

  int width() const { return width_; }
  int height() const { return height_; }

  /// These paint over what is there, and ignore what is outside the picture.
  void paint(int x, int y, const Colour& colour);
  void fill(int left, int top, int width, int height, std::uint32_t rgba);
  void outline(int left, int top, int width, int height, std::uint32_t rgba);

  /// The bytes of a PNG file.
  std::string png() const;

 private:
  int width_;
  int height_;
  std::vector<Colour> pixels_;
};

}  // namespace anabasis
