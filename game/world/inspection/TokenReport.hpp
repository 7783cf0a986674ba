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
  /// How long it has held the token, or waited for one.
  Ticks ticks = 0;
};

struct TokenReport {
  AIToken::State state = AIToken::State::Free;
  /// If it is Held or Locked.
  std::optional<HolderReport> holder;
  /// Until it has cooled, or its lease runs out. 0 for a free one.
  Ticks ticksLeft = 0;
};

struct TheftReport {
  Name thief;
  Name victim;
};

struct PoolReport {
  Name tag;
  Ticks cooldown = 0;
  /// In the words of a token file.
  std::string acquireCondition;
  std::string preemptCondition;
  /// Each token keeps its position from tick to tick.
  std::vector<TokenReport> tokens;
  /// Longest waiter first.
  std::vector<HolderReport> waiters;
  /// Those of the latest tick.
  std::vector<TheftReport> thefts;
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

/// The hero's pools.
TokensReport inspectTokens(const Simulation& simulation);

}  // namespace anabasis::inspection
