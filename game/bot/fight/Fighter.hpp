#pragma once

#include <optional>

#include "bot/Intent.hpp"
#include "bot/fight/Hunt.hpp"
#include "bot/fight/Openings.hpp"
#include "bot/fight/Striker.hpp"
#include "core/Random.hpp"
#include "world/BotStyle.hpp"

namespace anabasis::bot {

/// The attack. A careless fighter goes at his quarry and thrusts. A careful one also waits behind
/// his shield for an opening, and throws javelins.
class Fighter {
 public:
  /// All must outlive it.
  Fighter(BotStyle style, const Level& level, const Footwork& footwork, const Weapons& weapons,
          Striker& striker, Wayfinder& wayfinder)
      : careful_(style == BotStyle::Careful),
        footwork_(footwork),
        weapons_(weapons),
        striker_(striker),
        wayfinder_(wayfinder),
        hunt_(level, wayfinder) {}

  /// On every tick.
  void observe(const Situation& situation);
  /// Nothing if there is no fight.
  std::optional<Intent> act(const Stance& stance, const Situation& situation);

 private:
  bool mayStrike(const Creature& foe, const Situation& situation) const;
  /// Only while he has a quarry, so that the Hunt can end every fight.
  std::optional<InputFrame> thrustAtAnybody(const Stance& stance, const Situation& situation) const;
  std::optional<InputFrame> attackFromAfar(const Creature& foe, const Stance& stance,
                                           const Situation& situation);
  /// Somebody who mashes leans on the stick too, now and then, and blunders past his foe.
  InputFrame withLurch(InputFrame thrust, const Stance& stance, const Situation& situation);
  Intent closeIn(const Creature& foe, const Stance& stance, const Situation& situation);

  bool careful_;
  const Footwork& footwork_;
  const Weapons& weapons_;
  Striker& striker_;
  Wayfinder& wayfinder_;
  Hunt hunt_;
  Openings openings_;
  Ticks threwAt_ = longAgo;
  Manoeuvre lurch_;
  /// Its own stream, which has nothing to do with the game's.
  Random whims_{2};
};

}  // namespace anabasis::bot
