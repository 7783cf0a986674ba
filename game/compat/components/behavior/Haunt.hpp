#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "components/behavior/CachedDestination.hpp"

ANABASIS_DEPRECATED_HEADER("components/behavior/CachedDestination.hpp");
