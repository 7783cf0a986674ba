#pragma once

#include <deque>
#include <map>
#include <vector>

#include "bot/perception/KindCatalogue.hpp"
#include "bot/perception/Situation.hpp"
#include "core/Random.hpp"

namespace anabasis::bot {

inline constexpr Ticks reactionTime = toTicks(0.25F);

/// The only part of a bot that sees the present View. It holds back whatever creatures and their
/// missiles do for the reaction time, so no other part can react sooner. Like a person, it
/// also misjudges the moment of each attack a little.
class Senses {
 public:
  /// Both must outlive it.
  Senses(const KindCatalogue& kinds, const TileMap& map) : kinds_(kinds), map_(map) {}

  /// Once a tick. The result lasts until the next call.
  const Situation& perceive(const View& view);

 private:
  void interpret(const ActorView& actor, const std::vector<ActorView>& before);
  Ticks misjudgementOf(const ActorView& attacker, const ActorView& before);

  const KindCatalogue& kinds_;
  const TileMap& map_;
  /// The creatures and missiles of each of the latest ticks, oldest first.
  std::deque<std::vector<ActorView>> memory_;
  Situation situation_;
  /// Its own stream, which has nothing to do with the game's.
  Random random_{1};
  /// For the latest attack of each foe.
  std::map<Name, Ticks> misjudgements_;
};

}  // namespace anabasis::bot
