#pragma once

#include <filesystem>

#include "check/Findings.hpp"
#include "world/Check.hpp"

namespace anabasis {

/// Checks all the art, sound and menus of the content, and every name by which its other files ask
/// for them.
void checkAllPresentation(const ContentFiles& files, Findings& findings);

/// The same for one file of any kind. The rest of a level, kind or tree is left to checkFile().
void checkPresentationOf(const std::filesystem::path& path, FileKind kind,
                         const ContentFiles& files, Findings& findings);

}  // namespace anabasis
