#pragma once

#include <filesystem>
#include <string_view>

namespace anabasis {

/// Replaces a file in one step, so that a kill, a power cut or a failed write, which is a
/// DataError, leaves the old one whole.
void writeFile(const std::filesystem::path& path, std::string_view bytes);
/// The same, having made the folders on the way.
void writeFileAndFolders(const std::filesystem::path& path, std::string_view bytes);

/// Renames a file that cannot be used, to a name that is free, and returns that. A failure is a
/// DataError.
std::filesystem::path setAside(const std::filesystem::path& path);

}  // namespace anabasis
