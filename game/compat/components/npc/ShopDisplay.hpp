#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "components/hero/ShopDisplay.hpp"

ANABASIS_DEPRECATED_HEADER("components/hero/ShopDisplay.hpp");
