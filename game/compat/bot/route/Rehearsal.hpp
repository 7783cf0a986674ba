#pragma once

#include "bot/route/RoutePlanner.hpp"
#include "compat/DeprecatedHeader.hpp"
#include "routes/following/ScriptPlanner.hpp"

ANABASIS_DEPRECATED_HEADER("routes/following/ScriptPlanner.hpp");

namespace anabasis::routes {

using Rehearsal [[deprecated("use ScriptPlanner")]] = ScriptPlanner;
using Flight [[deprecated("use ScriptedLeap")]] = ScriptedLeap;

}  // namespace anabasis::routes
