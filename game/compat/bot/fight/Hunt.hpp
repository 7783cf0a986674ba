#pragma once

#include "bot/Wayfinder.hpp"
#include "bot/combat/Hunt.hpp"
#include "bot/fight/Arenas.hpp"
#include "compat/DeprecatedHeader.hpp"

ANABASIS_DEPRECATED_HEADER("bot/combat/Hunt.hpp");
