#pragma once

#include <filesystem>
#include <vector>

#include "content/Content.hpp"

namespace anabasis {

/// Runs the tests of scenario files, or of folders of them, and prints how each went. Returns
/// whether all passed. A bad file is a DataError, and then nothing is run.
bool runScenarios(const std::vector<std::filesystem::path>& paths, const Content& content);

}  // namespace anabasis
