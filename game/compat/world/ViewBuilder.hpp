#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "world/view/ViewBuilder.hpp"

ANABASIS_DEPRECATED_HEADER("world/view/ViewBuilder.hpp");
