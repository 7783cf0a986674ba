#pragma once

// The rules of the hero's spear, javelin and shield. They are pure functions, which both his
// components and the bots' model call.

#include "components/combat/Flight.hpp"
#include "components/health/Hit.hpp"
#include "components/hero/rules/HeroSettings.hpp"
#include "components/hero/rules/HeroState.hpp"
#include "components/hero/rules/HeroStep.hpp"

namespace anabasis::hero_rules {

// A tick calls these three in order, between chooseMode() and chooseVelocity().

/// Starts, chains and cancels thrusts. True if one began.
bool tryThrust(HeroState& state, HeroStep& step, const SpearSettings& settings);
/// Whether a javelin is asked for, and he is free to throw it.
bool wantsToThrow(const HeroState& state, const HeroStep& step);
/// Raises or lowers the shield, and opens a parry window if one is due.
void tryShield(HeroState& state, HeroStep& step, const ShieldSettings& settings);

/// For a hero who wantsToThrow() and has a javelin.
void beginThrow(HeroState& state, HeroStep& step, const JavelinSettings& settings);

inline bool isThrusting(const HeroState& state, Ticks now) {
  return now < state.thrust.endsAt;
}
/// From 0 to 1.
float thrustProgress(const HeroState& state, Ticks now);
/// Until the spear's point has been drawn back, he can neither turn round nor shield.
bool isCommitted(const HeroState& state, Ticks now);
/// Whether the spear's point is out, so that it can hit.
bool isPointOut(const HeroState& state, Ticks now);
/// How long after the press the point of a first thrust is out.
Ticks pointOutDelay(const SpearSettings& settings);
/// What a thrust hits, by a hero of this height who stands at `foot`.
Box thrustArea(ThrustAim aim, Vec2 foot, float height, Facing facing,
               const SpearSettings& settings);
/// The point of a target to which the spear needs a clear line from the hero's `centre`.
constexpr Vec2 thrustPointOn(const Box& target, Vec2 centre) {
  return target.grown(-0.05F).nearestTo(centre);
}

inline bool isThrowing(const HeroState& state, Ticks now) {
  return now < state.throwEndsAt;
}
/// Where a javelin leaves a hero of this height who stands at `foot`.
constexpr Vec2 throwingHand(Vec2 foot, float height) {
  return foot + Vec2{0.0F, height * JavelinSettings::handHeight};
}
/// How a javelin flies. Its hit is left for the thrower to fill in.
Flight javelinFlight(Facing facing, const JavelinSettings& settings);

/// Whether a thrust or a throw keeps him from throwing and from raising the shield.
inline bool areHandsBusy(const HeroState& state, Ticks now) {
  return isCommitted(state, now) || isThrowing(state, now);
}

/// Whether the shield is up and turned to meet a hit that travels in `direction`.
inline bool shieldMeets(const HeroState& state, Facing facing, Facing direction) {
  return state.shielding && direction == opposite(facing);
}
/// What the shield and the Aegis make of a blockable hit that travels in `direction`.
HitResult shieldResult(const HeroState& state, Facing facing, Facing direction, bool hasAegis,
                       Ticks now, const ShieldSettings& settings);
/// How many blocked blows count against his guard just now.
int guardStrain(const HeroState& state, Ticks now, const ShieldSettings& settings);
/// Whether blocking one more blow would break it.
inline bool isGuardAboutToBreak(const HeroState& state, Ticks now, const ShieldSettings& settings) {
  return guardStrain(state, now, settings) + 1 >= settings.breaksAfter;
}
/// Counts a blow that the shield blocked. True if that broke his guard.
bool strainGuard(HeroState& state, Ticks now, const ShieldSettings& settings);
/// For how many more ticks, `now` included, a hit that the shield meets is parried.
Ticks parryTicksLeft(const HeroState& state, Ticks now, const ShieldSettings& settings);
/// How long until raising the shield opens another parry window.
Ticks parryCooldownLeft(const HeroState& state, Ticks now, const ShieldSettings& settings);

}  // namespace anabasis::hero_rules
