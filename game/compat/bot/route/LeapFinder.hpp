#pragma once

#include "bot/route/Landings.hpp"
#include "bot/route/Leap.hpp"
#include "compat/DeprecatedHeader.hpp"
#include "routes/graph/LeapFinder.hpp"

ANABASIS_DEPRECATED_HEADER("routes/graph/LeapFinder.hpp");

namespace anabasis::routes {

using Link [[deprecated("use MoveLink")]] = MoveLink;

}  // namespace anabasis::routes
