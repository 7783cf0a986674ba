#pragma once

#include <cstdint>

namespace anabasis {

/// Why a task does not apply, or an attack does not begin. The code that decides returns one in
/// place of `false`, so that an explanation can never disagree with the decision.
struct Rejection {
  enum class Cause : std::uint8_t {
    None,
    /// The code that decided gave no reason.
    Unstated,
    NoTarget,
    OutOfRange,
    NoLineOfSight,
    OutsideFairZone,
    NotProvoked,
    /// The creature has used its one retaliation.
    Spent,
    NoPlan,
    Dead,
    Staggered,
    /// An attack is under way.
    Busy,
    CoolingDown,
    OtherBossPhase,
    NoSuchPool,
    TokenCondition,
    NoTokenDue,
    /// It sees the target, but terrain would stop this attack on its way there.
    NoLineOfFire,
    WayBlocked,
    AlreadyThere,
    AlreadySafe,
    NothingToFetch,
    /// It is in the middle of a jump.
    InFlight,
    /// It is slow to turn, and has not yet done so.
    FacingAway,
    /// It is on its way round to the hero's other side.
    Crossing,
    NowhereToLand,
    NobodyInReserve,
    EnoughAllies,
    /// Nothing in a tree that yields can start.
    TreeCannotStart
  };

  Cause cause = Cause::None;
  /// For OutOfRange: the range, in tiles.
  float range = 0.0F;

  explicit constexpr operator bool() const { return cause != Cause::None; }

  static constexpr Rejection unless(bool isMet, Cause cause) {
    return {isMet ? Cause::None : cause};
  }
};

using Holdup [[deprecated("use Rejection")]] = Rejection;

}  // namespace anabasis
