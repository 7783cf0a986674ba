#pragma once

#include "content/definition/Vocabulary.hpp"
#include "core/Difficulty.hpp"

namespace anabasis {

/// A token file: one tag's rules on each difficulty.
using TokenRules = PerDifficulty<AITokenData>;

TokenRules readTokenRules(const Value& file, const Vocabulary& vocabulary);

/// Reads a condition, which is a name, or an object with one key: "inFairZone", {"distance": 6},
/// {"and": [...]}.
TokenConditionPtr readCondition(const Value& value, const Vocabulary& vocabulary);

/// Reads one count for all difficulties, or {"easy": 1, "normal": 2, "hard": 3}.
PerDifficulty<int> readTokenCounts(const Value& value);

}  // namespace anabasis
