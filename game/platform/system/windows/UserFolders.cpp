#include "platform/system/UserFolders.hpp"

#include <cstdlib>

namespace anabasis {

std::filesystem::path userDataFile(const std::filesystem::path& name) {
  const wchar_t* variable = _wgetenv(L"APPDATA");
  const std::filesystem::path folder = variable != nullptr ? variable : L"";
  return folder.is_absolute() ? folder / "anabasis" / name : std::filesystem::path{};
}

std::filesystem::path userConfigFile(const std::filesystem::path& name) {
  return userDataFile(name);
}

}  // namespace anabasis
