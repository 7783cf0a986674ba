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

/// Renames a file within its folder, and waits until the new name would survive a power cut.
std::error_code renameAndSync(const std::filesystem::path& from, const std::filesystem::path& to);

/// Creates `folder` and its missing parents, for their owner alone. One that exists keeps its mode.
/// On Windows they take the rights of the folder that holds them.
std::error_code createPrivateFolders(const std::filesystem::path& folder);

/// Whether there is a file at `relative` below `folder`. Windows would open one whose name differs
/// in case, and that does not count.
bool existsAsSpelt(const std::filesystem::path& folder, const std::filesystem::path& relative);

/// Whether `path` leads to a file that this process has open, as its standard output for example.
/// Windows cannot tell this process from the others.
bool isOpenInThisProcess(const std::filesystem::path& path);

}  // namespace anabasis
