#pragma once

#include "bot/route/Leap.hpp"
#include "compat/DeprecatedHeader.hpp"
#include "routes/graph/LeapCandidates.hpp"

ANABASIS_DEPRECATED_HEADER("routes/graph/LeapCandidates.hpp");
