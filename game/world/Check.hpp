#pragma once

#include <filesystem>

#include "content/Content.hpp"

namespace anabasis {

/// Reads a level, definition, item, token file, plan, input file, save or campaign, whichever its
/// keys show it to be. Its faults are a DataError. A .behavior file is a tree, which can look up
/// the content's trees and the ones beside it.
void checkFile(const std::filesystem::path& path, const Content& content);

}  // namespace anabasis
