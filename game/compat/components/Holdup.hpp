#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "components/Rejection.hpp"

ANABASIS_DEPRECATED_HEADER("components/Rejection.hpp");
