#pragma once

#include "bot/route/Course.hpp"
#include "compat/DeprecatedHeader.hpp"
#include "routes/model/FixtureTracker.hpp"

ANABASIS_DEPRECATED_HEADER("routes/model/FixtureTracker.hpp");

namespace anabasis::routes {

using Sightings [[deprecated("use FixtureTracker")]] = FixtureTracker;

}  // namespace anabasis::routes
