#pragma once

#include "TracedRun.hpp"
#include "world/run/RunRequest.hpp"

namespace anabasis {

/// The game's content under the request's folders. It warns of the files there that nothing reads.
Content loadContent(const RunRequest& request);

/// Simulates a level or the campaign, and prints the trace. Bad files are a DataError.
void runLevel(const Recording& plan, const RunRequest& request, const TraceOptions& options);

}  // namespace anabasis
