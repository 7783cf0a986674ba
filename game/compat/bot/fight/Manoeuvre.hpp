#pragma once

#include "bot/combat/Manoeuvre.hpp"
#include "bot/fight/Footwork.hpp"
#include "compat/DeprecatedHeader.hpp"

ANABASIS_DEPRECATED_HEADER("bot/combat/Manoeuvre.hpp");

namespace anabasis::bot {

template <class Watch>
[[deprecated("use predict")]] CombatState rehearse(const Manoeuvre& manoeuvre, CombatState state,
                                                   const CombatPredictor& predictor,
                                                   const Situation& situation, Ticks atLeast,
                                                   Watch watch) {
  return predict(manoeuvre, state, predictor, situation, atLeast, watch);
}

}  // namespace anabasis::bot
