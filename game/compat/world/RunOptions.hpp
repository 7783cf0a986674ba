#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "world/run/RunOptions.hpp"

ANABASIS_DEPRECATED_HEADER("world/run/RunOptions.hpp");
