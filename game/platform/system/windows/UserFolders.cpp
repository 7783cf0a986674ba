#include "platform/system/UserFolders.hpp"

#include <cstdlib>

namespace anabasis {
namespace {

std::filesystem::path userFile(const wchar_t* base, const std::filesystem::path& name) {
  const wchar_t* variable = _wgetenv(base);
  const std::filesystem::path folder = variable != nullptr ? variable : L"";
  return folder.is_absolute() ? folder / "anabasis" / name : std::filesystem::path{};
}

}  // namespace

std::filesystem::path userDataFile(const std::filesystem::path& name) {
  return userFile(L"APPDATA", name);
}

std::filesystem::path userCacheFile(const std::filesystem::path& name) {
  return userFile(L"LOCALAPPDATA", name);
}

std::filesystem::path userConfigFile(const std::filesystem::path& name) {
  return userDataFile(name);
}

}  // namespace anabasis
