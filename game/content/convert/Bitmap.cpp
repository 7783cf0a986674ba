#include "content/convert/Bitmap.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <png.h>

namespace anabasis {

Bitmap::Colour Bitmap::colourOf(std::uint32_t rgba) {
  const auto part = [rgba](unsigned shift) {
    return static_cast<float>((rgba >> shift) & 0xffU) / 255.0F;
  };
  return {part(24) * part(0), part(16) * part(0), part(8) * part(0), part(0)};
}

Bitmap::Bitmap(int width, int height)
    : width_(width),
      height_(height),
      pixels_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height)) {}

void Bitmap::paint(int x, int y, const Colour& colour) {
  if (x < 0 || x >= width_ || y < 0 || y >= height_) {
    return;
  }
  const int index = y * width_ + x;
  Colour& pixel = pixels_[static_cast<std::size_t>(index)];
  for (std::size_t part = 0; part < pixel.size(); ++part) {
    pixel[part] = colour[part] + pixel[part] * (1.0F - colour.back());
  }
}

void Bitmap::fill(int left, int top, int width, int height, std::uint32_t rgba) {
  const Colour colour = colourOf(rgba);
  for (int y = top; y < top + height; ++y) {
    for (int x = left; x < left + width; ++x) {
      paint(x, y, colour);
    }
  }
}

void Bitmap::outline(int left, int top, int width, int height, std::uint32_t rgba) {
  fill(left, top, width, 1, rgba);
  fill(left, top + height - 1, width, 1, rgba);
  fill(left, top + 1, 1, height - 2, rgba);
  fill(left + width - 1, top + 1, 1, height - 2, rgba);
}

std::string Bitmap::png() const {
  std::vector<png_byte> bytes;
  bytes.reserve(4 * pixels_.size());
  for (const auto& [red, green, blue, alpha] : pixels_) {
    const float divisor = std::max(alpha, 1e-6F);
    for (const float part : {red / divisor, green / divisor, blue / divisor, alpha}) {
      bytes.push_back(static_cast<png_byte>(std::lround(255.0F * std::min(part, 1.0F))));
    }
  }
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(width_),
                  .height = static_cast<png_uint_32>(height_),
                  .format = PNG_FORMAT_RGBA,
                  .flags = PNG_IMAGE_FLAG_FAST};
  png_alloc_size_t size = 2 * bytes.size() + 1024;
  std::string file(size, '\0');
  if (png_image_write_to_memory(&image, file.data(), &size, 0, bytes.data(), 0, nullptr) == 0) {
    throw std::runtime_error(std::string{"a picture cannot be encoded: "} + image.message);
  }
  file.resize(size);
  return file;
}

}  // namespace anabasis
