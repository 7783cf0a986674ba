#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "components/hero/InventoryComponent.hpp"

ANABASIS_DEPRECATED_HEADER("components/hero/InventoryComponent.hpp");
