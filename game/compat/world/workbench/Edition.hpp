#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "world/workbench/LoadedContent.hpp"

ANABASIS_DEPRECATED_HEADER("world/workbench/LoadedContent.hpp");
