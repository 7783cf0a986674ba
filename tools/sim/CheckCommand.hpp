#pragma once

#include <filesystem>
#include <vector>

namespace anabasis {

/// Checks the files, or with none all the content and its levels. Faults are one DataError.
void checkFiles(const std::vector<std::filesystem::path>& files,
                const std::vector<std::filesystem::path>& mods);

}  // namespace anabasis
