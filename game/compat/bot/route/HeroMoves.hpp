#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "routes/model/HeroMoves.hpp"

ANABASIS_DEPRECATED_HEADER("routes/model/HeroMoves.hpp");
