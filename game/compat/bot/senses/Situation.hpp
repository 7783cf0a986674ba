#pragma once

#include "bot/perception/Situation.hpp"
#include "bot/senses/Threat.hpp"
#include "compat/DeprecatedHeader.hpp"

ANABASIS_DEPRECATED_HEADER("bot/perception/Situation.hpp");
