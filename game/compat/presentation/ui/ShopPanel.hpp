#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/ui/hud/ShopPanel.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/ui/hud/ShopPanel.hpp");
