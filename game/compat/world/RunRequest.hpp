#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "world/run/RunRequest.hpp"

ANABASIS_DEPRECATED_HEADER("world/run/RunRequest.hpp");
