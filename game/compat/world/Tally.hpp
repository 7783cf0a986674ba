#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "world/view/Tally.hpp"

ANABASIS_DEPRECATED_HEADER("world/view/Tally.hpp");
