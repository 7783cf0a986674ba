#pragma once

#include <filesystem>

namespace anabasis {

/// Where a file of the player's belongs: by the XDG rules, or on Windows below %APPDATA%. Empty if
/// the environment names no such folder.
std::filesystem::path userDataFile(const std::filesystem::path& name);
std::filesystem::path userConfigFile(const std::filesystem::path& name);
/// For what can be made again. On Windows it is below %LOCALAPPDATA%.
std::filesystem::path userCacheFile(const std::filesystem::path& name);

}  // namespace anabasis
