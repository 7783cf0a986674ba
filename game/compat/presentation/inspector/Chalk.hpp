#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/inspector/DebugDraw.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/inspector/DebugDraw.hpp");
