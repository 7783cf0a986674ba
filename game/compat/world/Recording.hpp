#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "world/run/Recording.hpp"

ANABASIS_DEPRECATED_HEADER("world/run/Recording.hpp");
