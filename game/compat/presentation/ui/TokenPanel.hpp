#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/ui/hud/TokenPanel.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/ui/hud/TokenPanel.hpp");
