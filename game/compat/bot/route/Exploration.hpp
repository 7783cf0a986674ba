#pragma once

#include "bot/route/Search.hpp"
#include "compat/DeprecatedHeader.hpp"
#include "routes/survey/Exploration.hpp"

ANABASIS_DEPRECATED_HEADER("routes/survey/Exploration.hpp");
