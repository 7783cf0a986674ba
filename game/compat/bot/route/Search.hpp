#pragma once

#include "bot/route/MoveGraph.hpp"
#include "compat/DeprecatedHeader.hpp"
#include "routes/graph/Search.hpp"

ANABASIS_DEPRECATED_HEADER("routes/graph/Search.hpp");
