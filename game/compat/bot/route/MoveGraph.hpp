#pragma once

#include "bot/route/LeapFinder.hpp"
#include "compat/DeprecatedHeader.hpp"
#include "routes/graph/MoveGraph.hpp"

ANABASIS_DEPRECATED_HEADER("routes/graph/MoveGraph.hpp");
