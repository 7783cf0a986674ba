#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "world/view/View.hpp"

ANABASIS_DEPRECATED_HEADER("world/view/View.hpp");
