#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <system_error>

namespace anabasis {

enum class Flush : std::uint8_t {
  ToSystem,
  /// Waits until the bytes would survive a power cut. A pipe or a terminal refuses this.
  ToDisk
};

/// Creates or empties the file, and writes `bytes` to it.
std::error_code writeBytes(const std::filesystem::path& path, std::string_view bytes, Flush flush);

/// Whether `path` leads to a file that this process has open, as its standard output for example.
bool isOpenInThisProcess(const std::filesystem::path& path);

}  // namespace anabasis
