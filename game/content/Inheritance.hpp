#pragma once

#include "data/Value.hpp"

namespace anabasis {

/// `base` with `changes` laid over it. Objects merge key by key, null removes a key, and anything
/// else replaces what was there. Every value keeps its place, so an error names the right file.
Value layOver(const Value& base, const Value& changes);

/// The same for two definitions, except that the heir's tasks are put before the parent's, and
/// that a parent's symbol and "abstract" are its own.
Value inherit(const Value& parent, const Value& heir);

}  // namespace anabasis
