#pragma once

#include "data/LayOver.hpp"

namespace anabasis {

/// layOver() for two definitions, except that the heir's tasks are put before the parent's, and
/// that the parent's symbol and "abstract" are not inherited.
Value inherit(const Value& parent, const Value& heir);

}  // namespace anabasis
