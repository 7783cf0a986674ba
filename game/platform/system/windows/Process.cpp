#include "platform/system/Process.hpp"

#include <windows.h>

namespace anabasis {

std::filesystem::path programPath() {
  constexpr DWORD longestPath = 32768;
  std::wstring path(longestPath, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), longestPath));
  return path;
}

std::filesystem::path installationFolder() {
  return programPath().parent_path();
}

int processId() {
  return static_cast<int>(GetCurrentProcessId());
}

// Windows' heap does so by itself.
void returnLargeBlocksWhenFreed() {}

}  // namespace anabasis
