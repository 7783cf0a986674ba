#include "data/WriteFile.hpp"

#include <cerrno>
#include <fstream>

#include "data/DataError.hpp"

namespace anabasis {

void writeFile(const std::filesystem::path& path, std::string_view bytes) {
  namespace fs = std::filesystem;
  std::error_code error;
  // Renaming onto a device or a pipe would replace it, so those are written directly.
  const fs::file_status status = fs::symlink_status(path, error);
  const bool direct = fs::exists(status) && !fs::is_regular_file(status);
  const fs::path draft = direct ? path : fs::path{path.string() + ".part"};
  std::ofstream stream{draft, std::ios::binary};
  stream << bytes;
  stream.close();
  error = stream ? std::error_code{} : std::error_code{errno, std::generic_category()};
  if (stream && !direct) {
    fs::rename(draft, path, error);
  }
  if (!stream || error) {
    throw DataError{Place::wholeFile(path.string()), "cannot be written: " + error.message()};
  }
}

}  // namespace anabasis
