#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "world/trace/RunTrace.hpp"

ANABASIS_DEPRECATED_HEADER("world/trace/RunTrace.hpp");
