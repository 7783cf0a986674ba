#pragma once

#include <filesystem>
#include <vector>

// The bakers are in the program anabasis-check, so that the game does not carry a second copy.

namespace anabasis {

/// Its arguments are this word, a file for its faults, and the mods.
inline constexpr const char* bakeCacheCommand = "--bake-cache";

/// Whether the cache is out of date for any of these content folders.
bool needsBaking(const std::vector<std::filesystem::path>& mods);

/// Brings the cache up to date, for ContentFiles::withMods() to find. The faults of the sources are
/// one DataError, after the others have been baked.
void bakeMods(const std::vector<std::filesystem::path>& mods);

/// bakedFolderOf(), or a DataError if there is none.
std::filesystem::path requireBakedFolderOf(const std::filesystem::path& mod);

}  // namespace anabasis
