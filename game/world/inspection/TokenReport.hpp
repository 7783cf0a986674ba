#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ai/tokens/TokenPool.hpp"
#include "world/simulation/Simulation.hpp"

namespace anabasis::inspection {

struct HolderReport {
  EntityId id;
  Name label;
  int priority = 0;
  /// How long the creature has held the token, or waited for one.
  Ticks ticks = 0;
};

struct TokenReport {
  AIToken::State state = AIToken::State::Free;
  /// The token's holder, if it is Held or Locked.
  std::optional<HolderReport> holder;
  /// The time until the token has cooled, or its lease runs out. 0 for a free token.
  Ticks ticksLeft = 0;
};

struct TheftReport {
  Name thief;
  Name victim;
};

struct PoolReport {
  Name tag;
  Ticks cooldown = 0;
  /// The pool's conditions, as a token file writes them.
  std::string acquireCondition;
  std::string preemptCondition;
  /// Each token keeps its position from tick to tick.
  std::vector<TokenReport> tokens;
  /// The creatures that wait for a token, longest waiter first.
  std::vector<HolderReport> waiters;
  /// The thefts of the latest tick.
  std::vector<TheftReport> thefts;
  /// False until a creature that needs this pool has come into the level.
  bool inUse = true;
};

struct TokensReport {
  /// When false, attacks need no token.
  bool isRationing = true;
  std::vector<PoolReport> pools;
};

/// "free", "held", "locked" or "cooling".
std::string_view nameOf(AIToken::State state);

/// The thefts of one tag's tokens in a tick's journal. The thief is whoever next holds a token
/// after one is stolen.
std::vector<TheftReport> theftsFrom(const Name& tag, const journal::Entries& entries);

/// The report on the hero's token pools.
TokensReport inspectTokens(const Simulation& simulation);

}  // namespace anabasis::inspection
