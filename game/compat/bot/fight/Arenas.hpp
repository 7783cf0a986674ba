#pragma once

#include "bot/combat/Arenas.hpp"
#include "bot/senses/Situation.hpp"
#include "compat/DeprecatedHeader.hpp"

ANABASIS_DEPRECATED_HEADER("bot/combat/Arenas.hpp");
