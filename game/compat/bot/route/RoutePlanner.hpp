#pragma once

#include "bot/route/Search.hpp"
#include "bot/route/Sightings.hpp"
#include "compat/DeprecatedHeader.hpp"
#include "routes/following/RoutePlanner.hpp"

ANABASIS_DEPRECATED_HEADER("routes/following/RoutePlanner.hpp");

namespace anabasis::routes {

using Stage [[deprecated("use RouteLeg")]] = RouteLeg;

}  // namespace anabasis::routes
