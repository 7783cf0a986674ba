#include "data/WriteFile.hpp"

#include <cerrno>
#include <cstdio>

#include <fmt/format.h>
#include <unistd.h>

#include "data/DataError.hpp"

namespace anabasis {
namespace {

namespace fs = std::filesystem;

std::error_code writeBytes(const std::filesystem::path& path, std::string_view bytes, bool sync) {
  std::FILE* stream = std::fopen(path.c_str(), "wb");
  if (stream == nullptr) {
    return {errno, std::generic_category()};
  }
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() &&
                       std::fflush(stream) == 0 && (!sync || fsync(fileno(stream)) == 0);
  const int cause = written ? 0 : errno;
  const bool closed = std::fclose(stream) == 0;
  return {written && !closed ? errno : cause, std::generic_category()};
}

/// Renaming onto a device or a pipe would replace it, and onto the file behind /dev/stdout would
/// part that file from the stream.
bool mustBeWrittenInPlace(const fs::path& path) {
  std::error_code unused;
  const bool namesStream = fs::is_symlink(path, unused) && (path.string().starts_with("/dev/") ||
                                                            path.string().starts_with("/proc/"));
  return namesStream ||
         (fs::exists(fs::symlink_status(path, unused)) && !fs::is_regular_file(path, unused));
}

/// A link is followed, so that it is the file behind it that is replaced.
std::error_code replaceInOneStep(const fs::path& path, std::string_view bytes) {
  std::error_code unused;
  const fs::path real = fs::canonical(path, unused);
  const fs::path& place = real.empty() ? path : real;
  // Two games that save at once must not share a draft.
  const fs::path draft = fmt::format("{}.{}.part", place.string(), getpid());
  std::error_code error = writeBytes(draft, bytes, true);
  if (!error && !real.empty()) {
    fs::permissions(draft, fs::status(real, unused).permissions(), unused);
  }
  if (!error) {
    fs::rename(draft, place, error);
  }
  fs::remove(draft, unused);
  return error;
}

}  // namespace

void writeFile(const std::filesystem::path& path, std::string_view bytes) {
  const std::error_code error =
      mustBeWrittenInPlace(path) ? writeBytes(path, bytes, false) : replaceInOneStep(path, bytes);
  if (error) {
    throw DataError{Place::wholeFile(path.string()), "cannot be written: " + error.message()};
  }
}

void writeFileAndFolders(const std::filesystem::path& path, std::string_view bytes) {
  std::error_code error;
  if (path.has_parent_path()) {
    std::filesystem::create_directories(path.parent_path(), error);
  }
  if (error) {
    throw DataError{Place::wholeFile(path.string()), "cannot be written: " + error.message()};
  }
  writeFile(path, bytes);
}

std::filesystem::path setAside(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::path aside;
  for (int number = 1; aside.empty() || std::filesystem::exists(aside, error); ++number) {
    aside = fmt::format("{}.unreadable-{}", path.string(), number);
  }
  std::filesystem::rename(path, aside, error);
  if (error) {
    throw DataError{Place::wholeFile(path.string()), "cannot be set aside: " + error.message()};
  }
  return aside;
}

}  // namespace anabasis
