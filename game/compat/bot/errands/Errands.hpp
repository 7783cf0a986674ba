#pragma once

#include "bot/Wayfinder.hpp"
#include "bot/fight/Striker.hpp"
#include "bot/goals/Errands.hpp"
#include "compat/DeprecatedHeader.hpp"

ANABASIS_DEPRECATED_HEADER("bot/goals/Errands.hpp");
