#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "world/simulation/RunSettings.hpp"

ANABASIS_DEPRECATED_HEADER("world/simulation/RunSettings.hpp");
