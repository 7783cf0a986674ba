#pragma once

#include "bot/combat/Manoeuvre.hpp"
#include "bot/fight/Footwork.hpp"
#include "compat/DeprecatedHeader.hpp"

ANABASIS_DEPRECATED_HEADER("bot/combat/Manoeuvre.hpp");
