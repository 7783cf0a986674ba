#include "data/ReadFile.hpp"

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

#include <fmt/format.h>

#include "data/Json.hpp"

namespace anabasis {

std::string readFile(const std::filesystem::path& path) {
  const Place file = Place::wholeFile(path.string());
  const auto refuseIfOver = [&file](std::uintmax_t size) {
    if (size > maxFileBytes) {
      throw DataError{file, fmt::format("larger than the limit of {} MiB", maxFileBytes >> 20U)};
    }
  };
  std::error_code sizeless;
  if (const std::uintmax_t size = std::filesystem::file_size(path, sizeless); !sizeless) {
    refuseIfOver(size);
  }
  std::ifstream stream{path, std::ios::binary};
  std::string bytes;
  std::array<char, 65536> chunk{};
  // Read in chunks, because a pipe or a device has no size to ask for.
  while (stream.read(chunk.data(), chunk.size()) || stream.gcount() > 0) {
    bytes.append(chunk.data(), static_cast<std::size_t>(stream.gcount()));
    refuseIfOver(bytes.size());
  }
  if (!stream.eof()) {
    // Windows would blame a folder's permissions.
    const int cause = errno;
    const bool isFolder = std::filesystem::is_directory(path, sizeless);
    throw DataError{file,
                    fmt::format("cannot be read: {}", std::strerror(isFolder ? EISDIR : cause))};
  }
  return bytes;
}

}  // namespace anabasis
