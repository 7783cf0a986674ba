#pragma once

#include <cstdio>
#include <filesystem>

namespace anabasis {

// Each system has its own. A failure sets errno.

std::FILE* openForWriting(const std::filesystem::path& path);
bool flushToDisk(std::FILE* stream);

}  // namespace anabasis
