#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "world/trace/Trace.hpp"

ANABASIS_DEPRECATED_HEADER("world/trace/Trace.hpp");
