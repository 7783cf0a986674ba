#pragma once

#include "bot/route/Course.hpp"
#include "compat/DeprecatedHeader.hpp"
#include "routes/model/HeroModel.hpp"

ANABASIS_DEPRECATED_HEADER("routes/model/HeroModel.hpp");
