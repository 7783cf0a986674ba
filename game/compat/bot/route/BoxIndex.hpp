#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "routes/model/BoxIndex.hpp"

ANABASIS_DEPRECATED_HEADER("routes/model/BoxIndex.hpp");
