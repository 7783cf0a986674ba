#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "components/fixtures/PickupComponent.hpp"

ANABASIS_DEPRECATED_HEADER("components/fixtures/PickupComponent.hpp");
