#include "presentation/art/WritePng.hpp"

#include <csetjmp>
#include <cstdio>

#include <png.h>

namespace anabasis {
namespace {

/// libpng reports an error by a longjmp, so this function owns nothing.
bool encodePng(png_structp png, png_infop info, const sf::Image& image, std::FILE* stream) {
  if (setjmp(png_jmpbuf(png)) != 0) {
    return false;
  }
  const auto [width, height] = image.getSize();
  png_init_io(png, stream);
  png_set_IHDR(png, info, width, height, 8, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  // Flat colours pack best as they are, and are then quicker to read.
  png_set_filter(png, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_NONE);
  png_set_compression_level(png, 8);
  png_write_info(png, info);
  for (std::size_t row = 0; row < height; ++row) {
    png_write_row(png, image.getPixelsPtr() + 4 * row * width);
  }
  png_write_end(png, info);
  return true;
}

}  // namespace

bool writePng(const sf::Image& image, const std::filesystem::path& file) {
  std::FILE* stream = std::fopen(file.string().c_str(), "wb");
  if (stream == nullptr) {
    return false;
  }
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const bool isEncoded = info != nullptr && encodePng(png, info, image, stream);
  png_destroy_write_struct(&png, &info);
  return std::fclose(stream) == 0 && isEncoded;
}

}  // namespace anabasis
