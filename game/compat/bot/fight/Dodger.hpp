#pragma once

#include "bot/combat/Dodger.hpp"
#include "bot/fight/Manoeuvre.hpp"
#include "compat/DeprecatedHeader.hpp"

ANABASIS_DEPRECATED_HEADER("bot/combat/Dodger.hpp");
