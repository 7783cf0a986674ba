#pragma once

#include <filesystem>

#include "check/Findings.hpp"
#include "data/ContentFiles.hpp"
#include "world/Check.hpp"

namespace anabasis {

// These run the game's own readers of art, sound and menus. They need no display and no sound
// device.

/// Reads every such file of the content.
void checkPresentation(const ContentFiles& files, Findings& findings);

/// Reads one file, wherever it lies, as if it were a part of the content.
void checkPresentationFile(const std::filesystem::path& path, FileKind kind, ContentFiles files,
                           Findings& findings);

}  // namespace anabasis
