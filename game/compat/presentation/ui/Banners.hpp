#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/ui/hud/Banners.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/ui/hud/Banners.hpp");
