#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/ui/hud/LevelOverlay.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/ui/hud/LevelOverlay.hpp");
