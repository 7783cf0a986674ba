#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/ui/hud/WavesPanel.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/ui/hud/WavesPanel.hpp");
