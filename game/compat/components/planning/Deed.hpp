#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "components/planning/ActionExecutor.hpp"

ANABASIS_DEPRECATED_HEADER("components/planning/ActionExecutor.hpp");
