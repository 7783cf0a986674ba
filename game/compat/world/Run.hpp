#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "world/run/Run.hpp"

ANABASIS_DEPRECATED_HEADER("world/run/Run.hpp");
