#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "core/Name.hpp"
#include "core/Vec2.hpp"

/// The facts of a tick, from which the trace and the player's progress are made. Entities appear by
/// their spawn ids, which outlive them.
namespace anabasis::journal {

struct TaskChanged {
  Name entity;
  /// The new task. Empty when no task runs.
  Name task;
  int priority;
};
struct AttackChanged {
  Name entity;
  Name attack;
  Name phase;
};
struct Damaged {
  Name entity;
  /// Who dealt the damage. Empty for a hazard.
  Name source;
  Name cause;
  int amount;
  int health;
};
struct TokenChanged {
  Name entity;
  Name tag;
  Name change;
};
struct PlanMade {
  Name entity;
  std::vector<Name> actions;
  double cost;
};
/// A plan's step or a tree's leaf started or ended.
struct ActionChanged {
  Name entity;
  Name action;
  /// "started", "succeeded", "failed" or "stopped".
  Name status;
};
/// A tree's `log` leaf ran. The entry shares the leaf's message.
struct Logged {
  Name entity;
  std::shared_ptr<const std::string> message;
};
struct Died {
  Name entity;
};
/// A pickup was taken, or a secret found.
struct Collected {
  Name entity;
  Name kind;
};
struct CheckpointReached {
  Name entity;
  Vec2 foot;
};
struct ExitReached {
  Name entity;
};
struct Respawned {
  Name entity;
};
struct ShopChanged {
  bool open;
};
struct Bought {
  Name item;
  int price;
};

struct BossChanged {
  Name entity;
  /// "began", "phase" or "defeated".
  Name change;
  /// Counted from 1.
  int phase;
};

struct EncounterChanged {
  Name entity;
  /// "began", "wave", "won" or "reset".
  Name change;
  /// Counted from 1.
  int wave;
};

/// A shield met a hit.
struct Defended {
  Name entity;
  Name source;
  /// "blocked", "parried" or "broken".
  Name result;
};

struct GateChanged {
  Name entity;
  bool open;
};

struct SwitchChanged {
  Name entity;
  bool thrown;
};

struct GiftWon {
  Name item;
};

using Entry =
    std::variant<TaskChanged, AttackChanged, Damaged, TokenChanged, PlanMade, ActionChanged, Logged,
                 Died, Collected, CheckpointReached, ExitReached, Respawned, ShopChanged, Bought,
                 BossChanged, EncounterChanged, Defended, GateChanged, SwitchChanged, GiftWon>;
using Entries = std::vector<Entry>;

}  // namespace anabasis::journal
