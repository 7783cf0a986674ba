#pragma once

#include "content/Level.hpp"
#include "data/Value.hpp"

namespace anabasis {

class Content;

/// Reads a level, and reports every fault that is not masked by another.
Level readLevel(const std::string& id, const Value& file, const Content& content);

}  // namespace anabasis
