#pragma once

#include "bot/combat/Striker.hpp"
#include "bot/fight/Manoeuvre.hpp"
#include "bot/fight/Weapons.hpp"
#include "compat/DeprecatedHeader.hpp"

ANABASIS_DEPRECATED_HEADER("bot/combat/Striker.hpp");
