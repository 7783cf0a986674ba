#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "components/health/HealthComponent.hpp"

ANABASIS_DEPRECATED_HEADER("components/health/HealthComponent.hpp");
