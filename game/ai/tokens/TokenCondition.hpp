#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/Box.hpp"
#include "core/GameTime.hpp"

namespace anabasis {

/// All that a condition may know about a holder and the source that it asks.
struct TokenContext {
  Box holder;
  Box source;
  Facing sourceFacing = Facing::Right;
  Ticks now = 0;
  Ticks holderHurtAt = longAgo;
  /// Seeds chance(). The same for one holder throughout a run, and different between holders and
  /// between seeds.
  union {
    std::uint64_t chanceSeed = 0;
    [[deprecated("use chanceSeed")]] std::uint64_t luck;
  };
};

/// A stateless predicate: the same context always gives the same answer.
class TokenCondition {
 public:
  virtual ~TokenCondition() = default;
  virtual bool holds(const TokenContext& context) const = 0;
  /// The condition as a token file writes it: "distance 6 and not recentlyHurt 2". Empty if it has
  /// no name.
  virtual std::string spelling() const { return {}; }
  /// The smallest part of the condition that fails, in a context where the whole does not hold.
  virtual const TokenCondition& culprit(const TokenContext& /*context*/) const { return *this; }
};

using TokenConditionPtr = std::shared_ptr<const TokenCondition>;

/// The box around the hero that the camera always shows.
constexpr Box fairZoneAround(Vec2 heroCentre) {
  return Box::around(heroCentre, {12.0F, 6.0F});
}

namespace conditions {

/// With no parts, allOf() always holds and anyOf() never does.
TokenConditionPtr allOf(std::vector<TokenConditionPtr> parts);
TokenConditionPtr anyOf(std::vector<TokenConditionPtr> parts);
TokenConditionPtr negated(TokenConditionPtr part);
/// Wraps `part` so that its spelling() is `name`.
TokenConditionPtr named(std::string name, TokenConditionPtr part);

/// The holder's foot point is within this distance of the source's.
TokenConditionPtr withinDistance(float tiles);
/// The holder's centre is inside a cone of this full angle before the source.
TokenConditionPtr inFrontCone(float degrees);
/// Holds with a probability. It is rolled once for each holder and `window`: a chance rolled every
/// tick would be a certainty. Chances with different `salt` are independent.
TokenConditionPtr chance(float probability, Ticks window, std::uint64_t salt = 0);
TokenConditionPtr recentlyHurt(Ticks within);
TokenConditionPtr inFairZone();

}  // namespace conditions
}  // namespace anabasis
