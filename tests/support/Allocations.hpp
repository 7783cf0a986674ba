#pragma once

#include <cstddef>

namespace anabasis {

/// How often this thread has called `operator new`, which the test programs replace.
std::size_t allocationsSoFar();

}  // namespace anabasis
