#pragma once

#include <filesystem>

#include "data/ContentFiles.hpp"

namespace anabasis {

/// Bakes into `folder` each effect and ambience that the last mod of `files` has a part in: by its
/// recipe, its role or an ingredient. One that the mod holds as a sound file is left out.
void bakeEffectsOfMod(const ContentFiles& files, const std::filesystem::path& folder);

}  // namespace anabasis
