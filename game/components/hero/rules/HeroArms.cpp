#include "components/hero/rules/HeroArms.hpp"

#include <algorithm>
#include <cmath>

namespace anabasis::hero_rules {
namespace {

/// The part of a thrust during which the point is out.
constexpr float pointOutFrom = 0.15F;
constexpr float pointOutUntil = 0.5F;
/// A press this long before the spear is ready still counts.
constexpr Ticks thrustBuffer = 10;

ThrustAim aimOf(const HeroStep& step) {
  if (step.input.vertical() < 0 && !step.grounded) {
    return ThrustAim::Down;
  }
  return step.input.vertical() > 0 ? ThrustAim::Up : ThrustAim::Forward;
}

void beginThrust(HeroState& state, HeroStep& step, const SpearSettings& settings) {
  const HeroState::Thrust last = state.thrust;
  const ThrustAim aim = aimOf(step);
  const bool chains = last.aim == ThrustAim::Forward && aim == ThrustAim::Forward &&
                      step.now - last.endsAt <= settings.chainWindow;
  const std::size_t link = chains ? (last.link + 1) % settings.chain.size() : 0;
  const Ticks duration = settings.chain[link].duration;
  state.thrust = {step.now + duration, duration, link, aim};
  state.thrustPressedAt = longAgo;
  step.faceSteering();
  step.cue = {"thrust", link == 2 ? "heavy" : ""};
}

bool canUseHands(const HeroState& state, Ticks now) {
  return state.modeAt(now) == HeroMode::Free && !areHandsBusy(state, now);
}

}  // namespace

bool tryThrust(HeroState& state, HeroStep& step, const SpearSettings& settings) {
  if (step.input.pressed(Button::Attack)) {
    state.thrustPressedAt = step.now;
  }
  if (!step.input.hasControl || state.modeAt(step.now) != HeroMode::Free) {
    state.thrust.endsAt = longAgo;
  } else if (!isThrusting(state, step.now) && step.now - state.thrustPressedAt <= thrustBuffer) {
    beginThrust(state, step, settings);
    return true;
  }
  return false;
}

bool wantsToThrow(const HeroState& state, const HeroStep& step) {
  return step.input.pressed(Button::Special) && canUseHands(state, step.now);
}

void tryShield(HeroState& state, HeroStep& step, const ShieldSettings& settings) {
  const bool wasRaised = state.shielding;
  state.shielding = step.input.held(Button::Shield) && canUseHands(state, step.now) &&
                    step.now >= state.guard.mendsAt;
  if (state.shielding && !wasRaised) {
    step.cue = {"shieldUp"};
    if (parryCooldownLeft(state, step.now, settings) == 0) {
      state.parryOpenedAt = step.now;
    }
  }
}

void beginThrow(HeroState& state, HeroStep& step, const JavelinSettings& settings) {
  state.throwEndsAt = step.now + settings.cooldown;
  step.faceSteering();
  step.cue = {"throw"};
}

float thrustProgress(const HeroState& state, Ticks now) {
  return 1.0F - fractionOf(state.thrust.endsAt - now, state.thrust.duration);
}

bool isCommitted(const HeroState& state, Ticks now) {
  return isThrusting(state, now) && thrustProgress(state, now) <= pointOutUntil;
}

bool isPointOut(const HeroState& state, Ticks now) {
  return isCommitted(state, now) && thrustProgress(state, now) >= pointOutFrom;
}

Ticks pointOutDelay(const SpearSettings& settings) {
  return static_cast<Ticks>(
      std::ceil(pointOutFrom * static_cast<float>(settings.chain.front().duration)));
}

Box thrustArea(ThrustAim aim, Vec2 foot, float height, Facing facing,
               const SpearSettings& settings) {
  const auto ahead = [&](float x, float y) { return foot + Vec2{x * sign(facing), y}; };
  switch (aim) {
    case ThrustAim::Up:
      return Box::standingAt(ahead(0.0F, height * 0.8F), {1.4F, settings.reach});
    case ThrustAim::Down:
      return Box::spanning(ahead(-0.6F, 0.4F), ahead(0.6F, -settings.reach * 0.6F));
    case ThrustAim::Forward:
      break;
  }
  return Box::spanning(ahead(0.0F, 0.3F), ahead(settings.reach, height));
}

Flight javelinFlight(Facing facing, const JavelinSettings& settings) {
  return {.side = Team::Hero,
          .velocity = {sign(facing) * settings.speed, JavelinSettings::lift},
          .gravity = JavelinSettings::gravity,
          .lifetime = ticksPerSecond};
}

HitResult shieldResult(const HeroState& state, Facing facing, Facing direction, bool hasAegis,
                       Ticks now, const ShieldSettings& settings) {
  if (shieldMeets(state, facing, direction)) {
    return parryTicksLeft(state, now, settings) > 0 ? HitResult::Parried : HitResult::Blocked;
  }
  return hasAegis ? HitResult::Blocked : HitResult::Landed;
}

int guardStrain(const HeroState& state, Ticks now, const ShieldSettings& settings) {
  return now - state.guard.blockedAt <= settings.strainLasts ? state.guard.strain : 0;
}

bool strainGuard(HeroState& state, Ticks now, const ShieldSettings& settings) {
  // The shots of one fan are one blow.
  constexpr Ticks sameBlow = toTicks(0.15F);
  if (now - state.guard.blockedAt <= sameBlow) {
    return false;
  }
  if (isGuardAboutToBreak(state, now, settings)) {
    state.guard = {.blockedAt = now, .mendsAt = now + settings.brokenFor};
    state.shielding = false;
    return true;
  }
  state.guard = {.strain = guardStrain(state, now, settings) + 1, .blockedAt = now};
  return false;
}

Ticks parryTicksLeft(const HeroState& state, Ticks now, const ShieldSettings& settings) {
  return std::max(state.parryOpenedAt + settings.parryWindow - now, 0);
}

Ticks parryCooldownLeft(const HeroState& state, Ticks now, const ShieldSettings& settings) {
  return std::max(state.parryOpenedAt + settings.parryCooldown - now, 0);
}

}  // namespace anabasis::hero_rules
