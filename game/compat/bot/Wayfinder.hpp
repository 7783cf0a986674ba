#pragma once

#include "bot/Intent.hpp"
#include "bot/navigation/Navigator.hpp"
#include "bot/route/RoutePlanner.hpp"
#include "bot/route/Traveller.hpp"
#include "bot/senses/Situation.hpp"
#include "compat/DeprecatedHeader.hpp"

ANABASIS_DEPRECATED_HEADER("bot/navigation/Navigator.hpp");

namespace anabasis::bot {

using Wayfinder [[deprecated("use Navigator")]] = Navigator;

}  // namespace anabasis::bot
