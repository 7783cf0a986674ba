#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "world/workbench/Sandbox.hpp"

ANABASIS_DEPRECATED_HEADER("world/workbench/Sandbox.hpp");
