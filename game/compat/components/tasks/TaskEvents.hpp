#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "components/TaskEvents.hpp"

ANABASIS_DEPRECATED_HEADER("components/TaskEvents.hpp");
