#pragma once

#include "bot/goals/Shopping.hpp"
#include "compat/DeprecatedHeader.hpp"

ANABASIS_DEPRECATED_HEADER("bot/goals/Shopping.hpp");
