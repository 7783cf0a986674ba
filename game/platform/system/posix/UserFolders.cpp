#include "platform/system/UserFolders.hpp"

#include <cstdlib>

namespace anabasis {
namespace {

#if defined(__APPLE__)
constexpr const char* dataBelowHome = "Library/Application Support";
constexpr const char* configBelowHome = dataBelowHome;
constexpr const char* cacheBelowHome = "Library/Caches";
#else
constexpr const char* dataBelowHome = ".local/share";
constexpr const char* configBelowHome = ".config";
constexpr const char* cacheBelowHome = ".cache";
#endif

std::filesystem::path userFile(const char* variable, const char* belowHome,
                               const std::filesystem::path& name) {
  for (const auto& [base, below] : {std::pair{variable, ""}, {"HOME", belowHome}}) {
    if (const char* folder = std::getenv(base); folder != nullptr && folder[0] == '/') {
      return std::filesystem::path{folder} / below / "anabasis" / name;
    }
  }
  return {};
}

}  // namespace

std::filesystem::path userDataFile(const std::filesystem::path& name) {
  return userFile("XDG_DATA_HOME", dataBelowHome, name);
}

std::filesystem::path userConfigFile(const std::filesystem::path& name) {
  return userFile("XDG_CONFIG_HOME", configBelowHome, name);
}

std::filesystem::path userCacheFile(const std::filesystem::path& name) {
  return userFile("XDG_CACHE_HOME", cacheBelowHome, name);
}

}  // namespace anabasis
