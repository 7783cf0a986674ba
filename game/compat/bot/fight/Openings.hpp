#pragma once

#include "bot/combat/AttackWindows.hpp"
#include "bot/senses/Situation.hpp"
#include "compat/DeprecatedHeader.hpp"

ANABASIS_DEPRECATED_HEADER("bot/combat/AttackWindows.hpp");

namespace anabasis::bot {

using Openings [[deprecated("use AttackWindows")]] = AttackWindows;

}  // namespace anabasis::bot
