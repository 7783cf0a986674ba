#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "world/save/SavedGame.hpp"

ANABASIS_DEPRECATED_HEADER("world/save/SavedGame.hpp");
