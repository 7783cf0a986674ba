#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/ui/hud/Hud.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/ui/hud/Hud.hpp");
