#pragma once

#include "data/ContentFiles.hpp"

namespace anabasis {

/// One object, by name, of the props in props.json and in each file of props/.
Value readPropList(const ContentFiles& files);

}  // namespace anabasis
