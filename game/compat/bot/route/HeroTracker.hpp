#pragma once

#include "bot/route/HeroModel.hpp"
#include "compat/DeprecatedHeader.hpp"
#include "routes/model/HeroTracker.hpp"

ANABASIS_DEPRECATED_HEADER("routes/model/HeroTracker.hpp");
