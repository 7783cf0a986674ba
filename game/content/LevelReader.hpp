#pragma once

#include "content/Level.hpp"
#include "data/Value.hpp"

namespace anabasis {

class Content;

/// Reports every fault that does not hide behind another.
Level readLevel(const std::string& id, const Value& file, const Content& content);

}  // namespace anabasis
