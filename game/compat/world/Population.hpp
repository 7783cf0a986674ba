#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "world/simulation/Population.hpp"

ANABASIS_DEPRECATED_HEADER("world/simulation/Population.hpp");
