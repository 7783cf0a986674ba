#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "data/DataError.hpp"

namespace anabasis {

/// Sixteen hexadecimal digits that tell one text from another, whatever its line endings.
std::string fingerprintOf(std::string_view text);

/// Where the art and sound that are baked from a mod's sources are kept, in the user's cache. It is
/// searched before the mod itself. Empty if the environment names no cache folder.
std::filesystem::path bakedFolderOf(const std::filesystem::path& mod);

/// `mods` with `mod` last. If it was among them already, under any name, it moves there.
std::vector<std::filesystem::path> withModOnTop(std::vector<std::filesystem::path> mods,
                                                const std::filesystem::path& mod);

/// How much a value's file counts: 0 for the game's own, 1 for the first of `mods`, and so on. A
/// file from anywhere else counts as the last mod's, or as the first if there is none.
std::size_t precedenceOf(const Place& place, const std::vector<std::filesystem::path>& mods);

}  // namespace anabasis
