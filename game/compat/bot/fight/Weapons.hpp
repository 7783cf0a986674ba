#pragma once

#include "bot/combat/Weapons.hpp"
#include "bot/fight/Footwork.hpp"
#include "compat/DeprecatedHeader.hpp"

ANABASIS_DEPRECATED_HEADER("bot/combat/Weapons.hpp");
