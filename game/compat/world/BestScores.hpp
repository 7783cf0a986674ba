#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "world/save/BestScores.hpp"

ANABASIS_DEPRECATED_HEADER("world/save/BestScores.hpp");
