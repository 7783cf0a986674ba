#pragma once

namespace anabasis {

/// From now on, Ctrl+C, a request to terminate or a closed terminal only sets quitWasSignalled().
/// The same signal a second time kills the process.
void catchQuitSignals();
bool quitWasSignalled();

}  // namespace anabasis
