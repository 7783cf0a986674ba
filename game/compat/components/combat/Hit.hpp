#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "components/health/Hit.hpp"

ANABASIS_DEPRECATED_HEADER("components/health/Hit.hpp");
