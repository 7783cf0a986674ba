#pragma once

#include "bot/route/Course.hpp"
#include "bot/route/Sightings.hpp"
#include "compat/DeprecatedHeader.hpp"
#include "routes/model/HeroModel.hpp"

ANABASIS_DEPRECATED_HEADER("routes/model/HeroModel.hpp");

namespace anabasis::routes {

using anabasis::axisOf;

}  // namespace anabasis::routes
