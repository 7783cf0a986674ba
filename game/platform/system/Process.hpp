#pragma once

#include <filesystem>
#include <string_view>

namespace anabasis {

/// The running program's file. Empty if the system does not say.
std::filesystem::path programPath();

/// Where a program of this name would be, beside the running one. It may not exist.
std::filesystem::path siblingProgram(std::string_view name);

/// The folder that holds share/. The programs are in its bin/, or on Windows in the folder itself.
std::filesystem::path installationFolder();

int processId();

/// Makes the allocator give each large block back to the system when it is freed. By default glibc
/// comes to keep blocks the size of a sprite sheet in its heap, which seldom shrinks.
void returnLargeBlocksWhenFreed();

}  // namespace anabasis
