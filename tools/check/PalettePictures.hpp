#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace anabasis {

/// `anabasis-sim convert`, with pictures of the creatures, objects and props from their art. It
/// needs no display.
void convertLevelWithArt(const std::string& from, const std::filesystem::path& to,
                         const std::vector<std::filesystem::path>& mods);

}  // namespace anabasis
