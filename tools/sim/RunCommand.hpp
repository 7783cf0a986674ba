#pragma once

#include "world/run/RunRequest.hpp"

namespace anabasis {

struct TraceOptions {
  /// A state line for each creature every this many ticks; 0 for none.
  Ticks sample = 0;
  /// Only the end line.
  bool quiet = false;
  /// State lines say why each creature does what it does.
  bool explain = false;
  /// A "lull" line for each dull stretch of at least this many seconds; 0 for none.
  int lulls = 0;
};

/// Simulates a level or the campaign, and prints the trace. Bad files are a DataError.
void runLevel(const Recording& plan, const RunRequest& request, const TraceOptions& options);

}  // namespace anabasis
