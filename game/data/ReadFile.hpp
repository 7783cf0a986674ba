#pragma once

#include <filesystem>
#include <string>

namespace anabasis {

/// A file's bytes. One that cannot be read, or is larger than maxFileBytes, is a DataError.
std::string readFile(const std::filesystem::path& path);

}  // namespace anabasis
