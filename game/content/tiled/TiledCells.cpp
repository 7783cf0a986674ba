#include "content/tiled/TiledCells.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "data/Utf8.hpp"

namespace anabasis {
namespace {

using CellBytes = std::vector<unsigned char>;
constexpr std::size_t bytesPerCell = 4;
constexpr std::string_view blanksAmongCells = " \t\r\n";

[[noreturn]] void refuseSurplusCells(const TiledNode& block, std::size_t count) {
  block.fail(
      fmt::format("its data unpacks to more than the limit of {} tiles that its size sets", count));
}

CellBytes decodeBase64Cells(std::string_view text, const TiledNode& block) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  CellBytes bytes;
  std::uint32_t bits = 0;
  unsigned held = 0;
  for (const char letter : text) {
    if (const std::size_t digit = digits.find(letter); digit != std::string_view::npos) {
      bits = (bits << 6U) | static_cast<std::uint32_t>(digit);
      held += 6;
      if (held >= 8) {
        held -= 8;
        bytes.push_back(static_cast<unsigned char>(bits >> held));
      }
    } else if (letter != '=' && blanksAmongCells.find(letter) == std::string_view::npos) {
      block.fail("its data is not valid base64");
    }
  }
  return bytes;
}

/// Takes both zlib's and gzip's wrapping.
CellBytes inflateCells(CellBytes packed, std::size_t count, const TiledNode& block) {
  constexpr int eitherHeader = 32;
  CellBytes bytes(count * bytesPerCell + 1);
  z_stream stream{.next_in = packed.data(),
                  .avail_in = static_cast<uInt>(packed.size()),
                  .next_out = bytes.data(),
                  .avail_out = static_cast<uInt>(bytes.size())};
  const bool isWhole = inflateInit2(&stream, MAX_WBITS + eitherHeader) == Z_OK &&
                       inflate(&stream, Z_FINISH) == Z_STREAM_END;
  inflateEnd(&stream);
  if (stream.avail_out == 0) {
    refuseSurplusCells(block, count);
  }
  if (!isWhole) {
    block.fail("its compressed data is damaged");
  }
  bytes.resize(stream.total_out);
  return bytes;
}

CellBytes unpackZstdCells(const CellBytes& packed, std::size_t count, const TiledNode& block) {
  CellBytes bytes(count * bytesPerCell);
  const std::size_t size =
      ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
  if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
    refuseSurplusCells(block, count);
  }
  if (ZSTD_isError(size) != 0) {
    block.fail("its compressed data is damaged");
  }
  bytes.resize(size);
  return bytes;
}

std::vector<std::uint32_t> readBase64Cells(const TiledNode& layer, const TiledNode& block,
                                           std::size_t count) {
  CellBytes bytes = decodeBase64Cells(block.text("data"), block);
  const std::string compression = layer.text("compression");
  if (compression == "zlib" || compression == "gzip") {
    bytes = inflateCells(std::move(bytes), count, block);
  } else if (compression == "zstd") {
    bytes = unpackZstdCells(bytes, count, block);
  } else if (!compression.empty()) {
    layer.fail(fmt::format(R"(unknown compression "{}"; in Map > Map Properties, choose another )"
                           "Tile Layer Format",
                           truncateUtf8(compression, 40)));
  }
  if (bytes.size() % bytesPerCell != 0) {
    block.fail("its data ends in the middle of a tile");
  }
  std::vector<std::uint32_t> cells(bytes.size() / bytesPerCell);
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    cells[index / bytesPerCell] |= std::uint32_t{bytes[index]} << (8 * (index % bytesPerCell));
  }
  return cells;
}

std::vector<std::uint32_t> readCsvCells(std::string_view text, const TiledNode& block) {
  std::vector<std::uint32_t> cells;
  const auto skipBlanks = [&text] {
    text.remove_prefix(std::min(text.find_first_not_of(blanksAmongCells), text.size()));
  };
  for (skipBlanks(); !text.empty(); skipBlanks()) {
    const auto [end, error] =
        std::from_chars(text.data(), text.data() + text.size(), cells.emplace_back());
    if (error != std::errc{}) {
      block.fail(fmt::format(R"(entry {} of its data is not the number of a tile: "{}")",
                             cells.size(), truncateUtf8(text.substr(0, text.find(',')), 20)));
    }
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    skipBlanks();
    text.remove_prefix(text.starts_with(',') ? 1 : 0);
  }
  return cells;
}

}  // namespace

std::vector<std::uint32_t> readTiledCells(const TiledNode& layer, const TiledNode& block,
                                          std::size_t count) {
  const std::string encoding = layer.text("encoding");
  const Value* data = block.find("data");
  std::vector<std::uint32_t> cells;
  if (data != nullptr && data->is(Value::Type::List)) {
    for (const Value& cell : data->items()) {
      cells.push_back(block.gidIn(cell));
    }
  } else if (encoding == "base64") {
    cells = readBase64Cells(layer, block, count);
  } else if (encoding == "csv" || encoding.empty()) {
    cells = readCsvCells(block.text("data"), block);
  } else {
    layer.fail(fmt::format(R"(unknown encoding "{}"; in Map > Map Properties, choose another )"
                           "Tile Layer Format",
                           truncateUtf8(encoding, 40)));
  }
  if (cells.size() != count) {
    block.fail(fmt::format("its data has {} tiles, and its size needs {}", cells.size(), count));
  }
  return cells;
}

}  // namespace anabasis
