#pragma once

#include <map>

#include "bot/perception/Situation.hpp"

namespace anabasis::bot {

/// When a careful fighter strikes. He lets a foe commit itself first and punishes that, but does
/// not wait long for one that will not.
class AttackWindows {
 public:
  void observe(const Situation& situation);
  bool isOpen(const Creature& foe, Ticks now) const;

 private:
  struct Watch {
    EntityId foe;
    Ticks openUntil = 0;
    bool hasAttacked = false;
  };

  std::map<Name, Watch> watches_;
};

}  // namespace anabasis::bot
