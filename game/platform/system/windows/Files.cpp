#include "platform/system/Files.hpp"

#include <io.h>
#include <windows.h>

#include "platform/system/detail/Streams.hpp"

namespace anabasis {

std::FILE* openForWriting(const std::filesystem::path& path) {
  return _wfopen(path.c_str(), L"wb");
}

bool flushToDisk(std::FILE* stream) {
  return _commit(_fileno(stream)) == 0;
}

std::error_code renameAndSync(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
    return {};
  }
  return {static_cast<int>(GetLastError()), std::system_category()};
}

std::error_code createPrivateFolders(const std::filesystem::path& folder) {
  std::error_code error;
  if (!folder.empty()) {
    std::filesystem::create_directories(folder, error);
  }
  return error;
}

bool existsAsSpelt(const std::filesystem::path& folder, const std::filesystem::path& relative) {
  std::filesystem::path reached = folder / relative.root_path();
  for (const std::filesystem::path& part : relative.relative_path()) {
    reached /= part;
    if (part.empty() || part == "." || part == "..") {
      continue;
    }
    WIN32_FIND_DATAW found;
    const HANDLE search = FindFirstFileW(reached.c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) {
      return false;
    }
    FindClose(search);
    if (part.native() != found.cFileName) {
      return false;
    }
  }
  return true;
}

bool isOpenInThisProcess(const std::filesystem::path& path) {
  const HANDLE alone =
      CreateFileW(path.c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr);
  if (alone == INVALID_HANDLE_VALUE) {
    return GetLastError() == ERROR_SHARING_VIOLATION;
  }
  CloseHandle(alone);
  return false;
}

}  // namespace anabasis
