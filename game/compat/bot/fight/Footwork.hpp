#pragma once

#include "bot/combat/CombatPredictor.hpp"
#include "bot/route/HeroTracker.hpp"
#include "bot/senses/Situation.hpp"
#include "compat/DeprecatedHeader.hpp"

ANABASIS_DEPRECATED_HEADER("bot/combat/CombatPredictor.hpp");
