#pragma once

#include <map>
#include <optional>
#include <set>

#include "bot/combat/Striker.hpp"
#include "bot/navigation/Navigator.hpp"
#include "bot/perception/KindCatalogue.hpp"
#include "world/run/BotStyle.hpp"

namespace anabasis::bot {

/// What is worth a detour between fights. For a careless bot that is only a checkpoint.
class Errands {
 public:
  /// All must outlive it.
  Errands(BotStyle style, const Content& content, const KindCatalogue& kinds, Striker& striker,
          Navigator& navigator)
      : careful_(takesCare(style)),
        items_(content.items()),
        kinds_(kinds),
        striker_(striker),
        navigator_(navigator) {}

  /// A fight has taken him away. He chooses afresh when it is over.
  void interrupt() { errand_ = {}; }
  /// Nothing if there is no errand to run.
  std::optional<Intent> act(const CombatState& state, const Situation& situation);

 private:
  /// How many tiles out of his way he would go for it.
  float worthOf(const ActorView& actor, const Situation& situation) const;
  const ActorView* choose(const Situation& situation);
  /// Nothing when it is done.
  std::optional<Intent> pursue(const ActorView& actor, const CombatState& state,
                               const Situation& situation);
  std::optional<Intent> visit(const ActorView& npc, const Situation& situation);

  bool careful_;
  const ItemCatalogue& items_;
  const KindCatalogue& kinds_;
  Striker& striker_;
  Navigator& navigator_;

  struct Errand {
    EntityId id;
    Name label;
    Ticks givesUpAt = 0;
    /// How long he has stood with an NPC.
    Ticks visited = 0;
  };
  Errand errand_;
  Ticks lookedAt_ = longAgo;
  /// Done, or tried for too long.
  std::set<Name> settled_;
  std::map<Name, int> tries_;
};

}  // namespace anabasis::bot
