#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string_view>
#include <vector>

#include "data/Value.hpp"

// A file that was added to the game after its first release has the key "edition". A mod's file of
// that name without the key was written in ignorance of it, so both are kept: the mod's under the
// name, and the game's under "shipped_" and the name.

namespace anabasis {

class ContentFiles;

inline constexpr std::string_view editionKey = "edition";

/// The folders of the game's own content, beside the running program.
std::vector<std::filesystem::path> shippedRoots();
/// Whether it was written in the game's own content, and not in a mod or a loose file.
bool isShipped(const Place& place);
/// Whether `file` is the game's own, and is newer than its first release.
bool isLaterAddition(const Value& file);

/// Where a file goes when it is set aside.
std::filesystem::path asidePath(const std::filesystem::path& file);
/// The game's files that make way for the mods' `own`, by their new relative paths. Each old path
/// that no mod fills is there too, with an empty file.
std::map<std::filesystem::path, std::filesystem::path> filesSetAsideFor(const ContentFiles& own);

/// One of the game's files, with its names changed to follow the files that
/// were set aside. `exists` tells whether a file was set aside to a relative path.
Value followFilesSetAside(const Value& file,
                          const std::function<bool(const std::filesystem::path&)>& exists);

/// The name that a kind or an item had before it was set aside. Its icon, sounds and effects keep
/// that name.
std::string_view usualName(std::string_view name);

}  // namespace anabasis
