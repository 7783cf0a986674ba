#pragma once

#include <filesystem>
#include <string_view>

namespace anabasis {

/// Replaces a file in one step, so that a failed write, which is a DataError, leaves the old one
/// whole.
void writeFile(const std::filesystem::path& path, std::string_view bytes);

}  // namespace anabasis
