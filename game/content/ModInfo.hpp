#pragma once

#include <filesystem>
#include <string>

#include "data/Value.hpp"

namespace anabasis {

/// What a mod says of itself in its mod.json. Either text may be empty.
struct ModInfo {
  std::string title;
  std::string about;
};

ModInfo readModInfo(const Value& file);
/// A mod need not have the file.
ModInfo modInfoOf(const std::filesystem::path& mod);

}  // namespace anabasis
