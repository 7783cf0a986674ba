#pragma once

#include <filesystem>
#include <vector>

// Each of these does all that it can, and then throws the faults as one DataError.

namespace anabasis {

/// Brings the cache of each mod's baked art and sound up to date.
void bakeSources(const std::vector<std::filesystem::path>& mods);

/// Writes each sheet's atlas beside it, for systems that cannot draw SVG, and prints its name.
void bakeSheetsInto(const std::filesystem::path& mod);

/// Bakes a sheet, and throws the result away.
void checkSheet(const std::filesystem::path& file);

}  // namespace anabasis
