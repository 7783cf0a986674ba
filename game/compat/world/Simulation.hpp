#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "world/simulation/Simulation.hpp"

ANABASIS_DEPRECATED_HEADER("world/simulation/Simulation.hpp");
