#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "world/save/SaveFile.hpp"

ANABASIS_DEPRECATED_HEADER("world/save/SaveFile.hpp");
