#pragma once

#include "compat/DeprecatedHeader.hpp"
#include "world/run/BotStyle.hpp"

ANABASIS_DEPRECATED_HEADER("world/run/BotStyle.hpp");
