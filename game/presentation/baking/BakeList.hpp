#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace anabasis {

/// Sources, by their paths in a mod, each with a fingerprint of all that its baked files depend on.
using BakeList = std::map<std::string, std::string>;

/// In a BakeList it stands for all the recipes, which are baked together.
inline constexpr const char* recipeFolder = "sounds";
/// The ending of the note that says which drawing the atlas in a mod was baked from.
inline constexpr const char* atlasSourceExtension = ".atlas.source";

/// The paths in `mod` of its SVG sheets.
std::vector<std::filesystem::path> sheetsOf(const std::filesystem::path& mod);
/// An unreadable file counts as an empty one.
std::string fingerprintOfFile(const std::filesystem::path& file);

/// What the cache must hold for the last of `mods`. That leaves out each source that the mod holds
/// baked, and each that is only a copy of the one beneath it.
BakeList sourcesToBake(const std::vector<std::filesystem::path>& mods);

/// What a folder of the cache holds. Nothing, if its list cannot be read.
BakeList readBakeList(const std::filesystem::path& folder);
/// What the cache holds for `mod`.
BakeList bakedSourcesOf(const std::filesystem::path& mod);
void writeBakeList(const BakeList& list, const std::filesystem::path& folder);

}  // namespace anabasis
