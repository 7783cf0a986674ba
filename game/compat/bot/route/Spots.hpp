#pragma once

#include "bot/route/HeroModel.hpp"
#include "compat/DeprecatedHeader.hpp"
#include "routes/graph/Spots.hpp"

ANABASIS_DEPRECATED_HEADER("routes/graph/Spots.hpp");
