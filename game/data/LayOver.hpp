#pragma once

#include "data/Value.hpp"

namespace anabasis {

/// `base` with `changes` laid over it. Objects merge key by key, null removes a key, and anything
/// else replaces what was there. Every value keeps its source location, so an error names the right
/// file.
Value layOver(const Value& base, const Value& changes);

}  // namespace anabasis
