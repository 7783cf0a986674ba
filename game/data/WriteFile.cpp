#include "data/WriteFile.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "data/DataError.hpp"
#include "platform/system/Files.hpp"
#include "platform/system/Process.hpp"

namespace anabasis {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view unreadableLabel = "unreadable";

/// Renaming onto a device or a pipe would replace it. Renaming onto the file behind a link such as
/// /dev/stdout would leave the open stream writing to a deleted file.
bool mustBeWrittenInPlace(const fs::path& path) {
  std::error_code unused;
  if (!fs::is_regular_file(path, unused)) {
    return fs::exists(fs::symlink_status(path, unused));
  }
  return fs::is_symlink(path, unused) && isOpenInThisProcess(path);
}

/// A link is followed, so that it is the file behind it that is replaced.
std::error_code replaceInOneStep(const fs::path& path, std::string_view bytes) {
  std::error_code unused;
  const fs::path real = fs::canonical(path, unused);
  const fs::path& place = real.empty() ? path : real;
  // Two games that save at once must not share a temporary file.
  const fs::path temporary = fmt::format("{}.{}.part", place.string(), processId());
  std::error_code error = writeBytes(temporary, bytes, Flush::ToDisk);
  if (!error && !real.empty()) {
    fs::permissions(temporary, fs::status(real, unused).permissions(), unused);
  }
  if (!error) {
    error = renameAndSync(temporary, place);
  }
  fs::remove(temporary, unused);
  return error;
}

}  // namespace

void requireWritten(const fs::path& path, std::error_code error) {
  if (error) {
    throw DataError{Place::wholeFile(path.string()), "cannot be written: " + error.message()};
  }
}

void writeFile(const std::filesystem::path& path, std::string_view bytes) {
  requireWritten(path, mustBeWrittenInPlace(path) ? writeBytes(path, bytes, Flush::ToSystem)
                                                  : replaceInOneStep(path, bytes));
}

void writeFileAndFolders(const std::filesystem::path& path, std::string_view bytes) {
  std::error_code error;
  if (path.has_parent_path()) {
    std::filesystem::create_directories(path.parent_path(), error);
  }
  requireWritten(path, error);
  writeFile(path, bytes);
}

void writeUserFile(const std::filesystem::path& path, std::string_view bytes) {
  requireWritten(path, createPrivateFolders(path.parent_path()));
  writeFile(path, bytes);
}

std::filesystem::path setAside(const std::filesystem::path& path) {
  return setAsideAs(path, unreadableLabel);
}

std::filesystem::path setAsideAs(const std::filesystem::path& path, std::string_view reason) {
  std::error_code error;
  std::filesystem::path aside;
  for (int number = 1; aside.empty() || std::filesystem::exists(aside, error); ++number) {
    aside = fmt::format("{}.{}-{}", path.string(), reason, number);
  }
  error = renameAndSync(path, aside);
  if (error) {
    throw DataError{Place::wholeFile(path.string()), "cannot be set aside: " + error.message()};
  }
  return aside;
}

bool wasSetAside(const std::filesystem::path& path) {
  const std::string prefix = fmt::format("{}.{}-", path.filename().string(), unreadableLabel);
  std::error_code unused;
  const fs::directory_iterator siblings{fs::absolute(path, unused).parent_path(), unused};
  return std::any_of(begin(siblings), end(siblings), [&](const fs::directory_entry& sibling) {
    return sibling.path().filename().string().starts_with(prefix);
  });
}

}  // namespace anabasis
