#include "data/ModFolders.hpp"

#include <algorithm>
#include <cstdint>

#include <fmt/format.h>

#include "data/Editions.hpp"
#include "platform/system/UserFolders.hpp"

namespace anabasis {

namespace fs = std::filesystem;

namespace {

/// With a separator at its end.
std::string wholePathOfFolder(const fs::path& folder) {
  std::error_code ignored;
  return (fs::canonical(folder, ignored) / "").string();
}

}  // namespace

std::string fingerprintOf(std::string_view text) {
  // FNV-1a, which unlike std::hash is the same on every system.
  std::uint64_t hash = 0xcbf29ce484222325U;
  for (const char byte : text) {
    if (byte != '\r') {
      hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    }
  }
  return fmt::format("{:016x}", hash);
}

fs::path bakedFolderOf(const fs::path& mod) {
  return userCacheFile(fs::path{"baked"} / fingerprintOf(wholePathOfFolder(mod)));
}

std::vector<fs::path> withModOnTop(std::vector<fs::path> mods, const fs::path& mod) {
  std::error_code missing;
  std::erase_if(mods, [&](const fs::path& other) { return fs::equivalent(other, mod, missing); });
  mods.push_back(mod);
  return mods;
}

std::size_t precedenceOf(const Place& place, const std::vector<fs::path>& mods) {
  if (isShipped(place)) {
    return 0;
  }
  for (std::size_t count = mods.size(); count > 0 && place.file != nullptr; --count) {
    if (place.file->starts_with(wholePathOfFolder(mods[count - 1]))) {
      return count;
    }
  }
  return std::max<std::size_t>(mods.size(), 1);
}

}  // namespace anabasis
