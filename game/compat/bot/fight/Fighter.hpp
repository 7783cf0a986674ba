#pragma once

#include "bot/Intent.hpp"
#include "bot/combat/Fighter.hpp"
#include "bot/fight/Hunt.hpp"
#include "bot/fight/Openings.hpp"
#include "bot/fight/Striker.hpp"
#include "compat/DeprecatedHeader.hpp"

ANABASIS_DEPRECATED_HEADER("bot/combat/Fighter.hpp");
