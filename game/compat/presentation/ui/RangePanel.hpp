#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/ui/hud/RangePanel.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/ui/hud/RangePanel.hpp");
