#pragma once

#include "bot/route/Spots.hpp"
#include "compat/DeprecatedHeader.hpp"
#include "routes/graph/Leap.hpp"

ANABASIS_DEPRECATED_HEADER("routes/graph/Leap.hpp");
