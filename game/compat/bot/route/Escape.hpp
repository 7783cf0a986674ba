#pragma once

#include "bot/route/Rehearsal.hpp"
#include "compat/DeprecatedHeader.hpp"
#include "routes/following/Escape.hpp"

ANABASIS_DEPRECATED_HEADER("routes/following/Escape.hpp");
