#pragma once

#include "data/ContentFiles.hpp"

namespace anabasis {

/// The props of props.json and of each file in props/, merged into one object keyed by name.
Value readPropList(const ContentFiles& files);

}  // namespace anabasis
