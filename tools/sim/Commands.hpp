#pragma once

#include <filesystem>
#include <vector>

#include "world/RunRequest.hpp"

namespace anabasis {

struct TraceOptions {
  /// A state line for each creature every this many ticks; 0 for none.
  Ticks sample = 0;
  /// Only the end line.
  bool quiet = false;
};

/// Simulates, and prints the trace. Bad files are a DataError, here and below.
void runLevel(const Recording& plan, const RunRequest& request, const TraceOptions& options);

/// Checks the files, or with none all the content and its levels.
void checkFiles(const std::vector<std::filesystem::path>& files,
                const std::filesystem::path& overlay);

}  // namespace anabasis
