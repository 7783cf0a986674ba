#pragma once

#include <filesystem>

namespace anabasis {

/// Sets a variable for the libraries in this process to read, unless it is set already.
void setDefaultVariable(const char* name, const std::filesystem::path& value);

}  // namespace anabasis
