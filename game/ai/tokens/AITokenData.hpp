#pragma once

#include "ai/tokens/TokenCondition.hpp"
#include "core/Name.hpp"

namespace anabasis {

/// The rules of one kind of token.
struct AITokenData {
  /// A dotted name under the root "AIToken".
  Name tag;
  int count = 1;
  /// How long a released token is unavailable.
  Ticks cooldown = 0;
  /// A token that is kept this long is taken back: the last safeguard against a leak.
  Ticks lease = 15 * ticksPerSecond;
  TokenConditionPtr acquireCondition = conditions::allOf({});
  /// The condition for stealing: a thief must pass it, and a holder that passes it cannot be
  /// robbed.
  TokenConditionPtr preemptCondition = conditions::anyOf({});
};

}  // namespace anabasis
