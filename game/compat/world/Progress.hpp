#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "world/simulation/Progress.hpp"

ANABASIS_DEPRECATED_HEADER("world/simulation/Progress.hpp");
