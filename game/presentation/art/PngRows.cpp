#include "presentation/art/PngRows.hpp"

#include <csetjmp>
#include <cstdio>
#include <utility>

#include <png.h>

#include "data/DataError.hpp"

namespace anabasis {

/// libpng reports an error by a longjmp, so the functions that call it own nothing.
struct PngRows::Decoder {
  explicit Decoder(const std::string& file)
      : stream(std::fopen(file.c_str(), "rb")),
        png(png_create_read_struct(
            PNG_LIBPNG_VER_STRING, nullptr,
            [](png_structp failed, png_const_charp) { png_longjmp(failed, 1); },
            [](png_structp, png_const_charp) {})),
        info(png_create_info_struct(png)) {}
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder() {
    png_destroy_read_struct(&png, &info, nullptr);
    if (stream != nullptr) {
      std::fclose(stream);
    }
  }

  bool readHeader() const {
    constexpr png_uint_32 widestTexture = 16384;
    if (stream == nullptr || info == nullptr) {
      return false;
    }
    if (setjmp(png_jmpbuf(png)) != 0) {
      return false;
    }
    png_init_io(png, stream);
    png_set_user_limits(png, widestTexture, 2 * widestTexture);
    png_read_info(png, info);
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    png_read_update_info(png, info);
    return png_get_interlace_type(png, info) == PNG_INTERLACE_NONE;
  }

  bool readRow(std::uint8_t* row) const {
    if (setjmp(png_jmpbuf(png)) != 0) {
      return false;
    }
    png_read_row(png, row, nullptr);
    return true;
  }

  std::FILE* stream;
  png_structp png;
  png_infop info;
};

PngRows::PngRows(std::string file)
    : file_(std::move(file)), decoder_(std::make_unique<Decoder>(file_)) {
  if (!decoder_->readHeader()) {
    fail();
  }
}

PngRows::~PngRows() = default;

sf::Vector2u PngRows::size() const {
  return {png_get_image_width(decoder_->png, decoder_->info),
          png_get_image_height(decoder_->png, decoder_->info)};
}

void PngRows::read(std::uint8_t* row) {
  if (!decoder_->readRow(row)) {
    fail();
  }
}

void PngRows::fail() const {
  throw DataError{Place::wholeFile(file_), "not a readable image"};
}

}  // namespace anabasis
