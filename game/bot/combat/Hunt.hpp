#pragma once

#include <map>
#include <optional>

#include "bot/combat/Arenas.hpp"
#include "bot/navigation/Navigator.hpp"

namespace anabasis::bot {

/// Chooses whom to fight, and sees to it that no fight lasts for ever: a foe that he cannot wound
/// is left alone, or in a locked fight, drawn to another place.
class Hunt {
 public:
  /// Both must outlive it.
  Hunt(const Level& level, Navigator& navigator)
      : level_(level), navigator_(navigator), arenas_(level) {}

  /// On every tick.
  void observe(const Situation& situation) { arenas_.observe(situation); }
  /// Null if nobody is worth going for.
  const Creature* quarry(const Situation& situation);
  /// Where to look for a locked fight's foes while there is no quarry.
  std::optional<Vec2> searchPoint(const Situation& situation);

 private:
  const Creature* choose(const Situation& situation);
  bool isWorthFighting(const Creature& foe, const Situation& situation);
  bool holdsTheGates(const Creature& foe) const;
  bool returns(const Name& label) const;

  const Level& level_;
  Navigator& navigator_;
  Arenas arenas_;

  EntityId quarry_;
  Name lastQuarry_;
  Ticks askedAt_ = 0;
  Ticks choseAt_ = longAgo;
  struct Record {
    int health = 0;
    /// How long he has been after it since its health last changed.
    Ticks inVain = 0;
    Ticks shunnedUntil = 0;
    /// He has seen the last of it once, and it is one that comes back.
    bool hasReturned = false;
  };
  std::map<Name, Record> records_;
  Ticks searched_ = 0;
};

}  // namespace anabasis::bot
