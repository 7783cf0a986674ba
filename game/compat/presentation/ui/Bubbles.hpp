#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/ui/hud/Bubbles.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/ui/hud/Bubbles.hpp");
