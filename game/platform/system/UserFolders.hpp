#pragma once

#include <filesystem>

namespace anabasis {

/// Where a file of the player's belongs, by the XDG rules. Empty if the environment names no home.
std::filesystem::path userDataFile(const std::filesystem::path& name);
std::filesystem::path userConfigFile(const std::filesystem::path& name);

}  // namespace anabasis
