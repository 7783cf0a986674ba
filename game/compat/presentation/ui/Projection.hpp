#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/ui/hud/Projection.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/ui/hud/Projection.hpp");
