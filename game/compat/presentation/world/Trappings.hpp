#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "presentation/world/StatusIcons.hpp"

ANABASIS_DEPRECATED_HEADER("presentation/world/StatusIcons.hpp");
