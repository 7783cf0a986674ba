#pragma once

#include <deque>
#include <map>
#include <vector>

#include "bot/perception/KindCatalogue.hpp"
#include "bot/perception/Situation.hpp"
#include "core/Random.hpp"

namespace anabasis::bot {

inline constexpr Ticks reactionTime = toTicks(0.25F);

struct Reflexes {
  Ticks reaction = reactionTime;
  /// The share of attacks against which it makes no defence at all.
  float lapses = 0.0F;
  /// Whether it times its shield so as to parry.
  bool parries = true;
};

inline constexpr Reflexes noviceReflexes{toTicks(0.4F), 1.0F / 3, false};

/// The only part of a bot that sees the present View. It holds back whatever creatures and their
/// missiles do for the reaction time, so no other part can react sooner. Like a person, it
/// also misjudges the moment of each attack a little.
class Senses {
 public:
  /// Both must outlive it.
  Senses(const KindCatalogue& kinds, const TileMap& map, const Reflexes& reflexes = {},
         std::uint64_t seed = 1)
      : kinds_(kinds), map_(map), reflexes_(reflexes), lapseRandom_(~seed), random_(seed) {}

  /// Once a tick. The result lasts until the next call.
  const Situation& perceive(const View& view);

 private:
  void interpret(const ActorView& actor, const std::vector<ActorView>& before);
  /// How it has read one attack.
  struct Reading {
    Ticks error = 0;
    bool isMissed = false;
  };
  Reading readingOfAttacker(const ActorView& attacker, const ActorView& before);
  /// A missile is missed if the attack that sent it was.
  bool missesMissile(const ActorView& missile, bool isNew);

  const KindCatalogue& kinds_;
  const TileMap& map_;
  Reflexes reflexes_;
  Random lapseRandom_;
  /// The creatures and missiles of each of the latest ticks, oldest first.
  std::deque<std::vector<ActorView>> memory_;
  Situation situation_;
  /// Its own stream, which has nothing to do with the game's.
  Random random_;
  /// For the latest attack of each foe.
  std::map<Name, Reading> readings_;
  std::vector<EntityId> missedMissiles_;
};

}  // namespace anabasis::bot
