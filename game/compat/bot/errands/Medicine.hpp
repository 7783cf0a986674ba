#pragma once

#include "bot/goals/Medicine.hpp"
#include "bot/senses/Situation.hpp"
#include "compat/DeprecatedHeader.hpp"

ANABASIS_DEPRECATED_HEADER("bot/goals/Medicine.hpp");
