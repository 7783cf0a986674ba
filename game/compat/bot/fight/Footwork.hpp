#pragma once

#include "bot/combat/CombatPredictor.hpp"
#include "bot/route/HeroTracker.hpp"
#include "bot/senses/Situation.hpp"
#include "compat/DeprecatedHeader.hpp"

ANABASIS_DEPRECATED_HEADER("bot/combat/CombatPredictor.hpp");

namespace anabasis::bot {

using Stance [[deprecated("use CombatState")]] = CombatState;
using Footwork [[deprecated("use CombatPredictor")]] = CombatPredictor;

[[deprecated("use Definition::get<HeroSettings>")]] inline const Value& heroFigure(
    const Definition& hero, std::string_view move, std::string_view key) {
  return *hero.source.find("hero")->find(move)->find(key);
}

}  // namespace anabasis::bot
