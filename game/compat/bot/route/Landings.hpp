#pragma once

#include "bot/route/Spots.hpp"
#include "compat/DeprecatedHeader.hpp"
#include "routes/graph/Landings.hpp"

ANABASIS_DEPRECATED_HEADER("routes/graph/Landings.hpp");
