#pragma once

#include <filesystem>

namespace anabasis {

/// Prints a .behavior file as strict JSON of the same shape. It resolves no names.
void printTree(const std::filesystem::path& file);

}  // namespace anabasis
