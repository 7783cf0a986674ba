#pragma once

#include <optional>

#include "bot/combat/AttackWindows.hpp"
#include "bot/combat/Hunt.hpp"
#include "bot/combat/Striker.hpp"
#include "bot/navigation/Intent.hpp"
#include "core/Random.hpp"
#include "world/run/BotStyle.hpp"

namespace anabasis::bot {

/// The attack. A careless fighter goes at his quarry and thrusts. A careful one also waits behind
/// his shield for an opening, and throws javelins.
class Fighter {
 public:
  /// All must outlive it.
  Fighter(BotStyle style, const Level& level, const CombatPredictor& predictor,
          const Weapons& weapons, Striker& striker, Navigator& navigator)
      : careful_(takesCare(style)),
        predictor_(predictor),
        weapons_(weapons),
        striker_(striker),
        navigator_(navigator),
        hunt_(level, navigator) {}

  /// On every tick.
  void observe(const Situation& situation);
  /// Nothing if there is no fight.
  std::optional<Intent> act(const CombatState& state, const Situation& situation);

 private:
  bool mayStrike(const Creature& foe, const Situation& situation) const;
  /// The start of a dash that would end safely behind the foe.
  std::optional<InputFrame> dashPast(const Creature& foe, const CombatState& state,
                                     const Situation& situation) const;
  /// Only while he has a quarry, so that the Hunt can end every fight.
  std::optional<InputFrame> thrustAtAnybody(const CombatState& state,
                                            const Situation& situation) const;
  std::optional<InputFrame> attackFromAfar(const Creature& foe, const CombatState& state,
                                           const Situation& situation);
  /// Somebody who mashes leans on the stick too, now and then, and blunders past his foe.
  InputFrame withLurch(InputFrame thrust, const CombatState& state, const Situation& situation);
  Intent closeIn(const Creature& foe, const CombatState& state, const Situation& situation);

  bool careful_;
  const CombatPredictor& predictor_;
  const Weapons& weapons_;
  Striker& striker_;
  Navigator& navigator_;
  Hunt hunt_;
  AttackWindows windows_;
  Ticks threwAt_ = longAgo;
  Manoeuvre lurch_;
  /// Its own stream, which has nothing to do with the game's.
  Random random_{2};
};

}  // namespace anabasis::bot
