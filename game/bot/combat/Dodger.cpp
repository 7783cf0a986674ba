#include "bot/combat/Dodger.hpp"

#include <array>
#include <bitset>
#include <cmath>
#include <limits>

#include "components/hero/rules/HeroArms.hpp"

namespace anabasis::bot {
namespace {

/// A threat that is farther off than this can wait.
constexpr Ticks concern = 24;
constexpr Ticks foresight = 44;

constexpr float costOfWound = 100.0F;
constexpr float costOfFall = 150.0F;
constexpr float rewardOfParry = 4.0F;
constexpr float costOfBrokenGuard = 55.0F;
constexpr float costPerTileMoved = 0.25F;
constexpr float costPerTileDropped = 6.0F;

struct Response {
  Manoeuvre manoeuvre;
  /// Of two that work, the plainer is better.
  float cost;
};

/// Each is tried to the left and to the right, if it steers.
constexpr std::array<Response, 9> responses{{
    {{}, 0.0F},
    {{.steersFor = 1}, 0.5F},
    {{Button::Shield, foresight}, 1.0F},
    {{Button::Shield, foresight, 0.0F, 1}, 1.1F},
    {{.steersFor = 12}, 1.0F},
    {{.steersFor = 24}, 1.2F},
    {{Button::Jump, fullJump}, 2.0F},
    {{Button::Jump, fullJump, 0.0F, 24}, 2.0F},
    {{Button::Dash, 1, 0.0F, 1}, 3.0F},
}};

enum class Contact : std::uint8_t { Misses, Stopped, Parried, BreaksGuard, Wounds };

Contact contactWith(const Threat& threat, const CombatState& state, const Situation& situation) {
  const bool facesIt = state.side() == opposite(threat.direction);
  if (state.hasDashed() || (threat.guard == Threat::Guard::LookAway && !facesIt)) {
    return Contact::Misses;
  }
  if (threat.guard == Threat::Guard::None) {
    return Contact::Wounds;
  }
  // He reckons the hit a tick late, because the end of the parry's window is too fine to count on.
  const HitResult result = hero_rules::shieldResult(
      state, state.side(), threat.direction, situation.heroIsUnder(EffectView::aegis),
      state.now + 1, state.level->hero.settings.shield);
  if (result == HitResult::Landed) {
    return Contact::Wounds;
  }
  if (result == HitResult::Parried && threat.mayBeParried) {
    return threat.guard == Threat::Guard::Shield ? Contact::Stopped : Contact::Parried;
  }
  const bool breaks =
      !situation.heroIsUnder(EffectView::aegis) &&
      hero_rules::isGuardAboutToBreak(state, state.now, state.level->hero.settings.shield);
  return breaks ? Contact::BreaksGuard : Contact::Stopped;
}

}  // namespace

std::optional<InputFrame> Dodger::overrule(InputFrame wish, bool followsRoute,
                                           const CombatState& state, const Situation& situation) {
  // He can hang on the last sliver of a corner, on no floor but going nowhere.
  const bool isMoving = situation.hero.position != situation.hero.previousPosition;
  const bool isMidMove = plan_ && isMoving && (!state.isSupported() || state.isDashing()) &&
                         situation.now - plan_->begins < 2 * fullJump;
  if (!isMidMove && firstMet(wish, state, situation) == nullptr &&
      (followsRoute || !leadsToAFall(wish, state))) {
    plan_.reset();
    return std::nullopt;
  }
  const bool stillHolds = plan_ && situation.now - plan_->begins < foresight &&
                          costOf(*plan_, state, situation, costOfWound) < costOfWound / 2;
  if (!stillHolds) {
    plan_ = choose(state, situation);
  }
  return plan_.value_or(Manoeuvre{}).at(situation.now);
}

bool Dodger::needsShield(InputFrame wish, const CombatState& state,
                         const Situation& situation) const {
  const Threat* threat = firstMet(wish, state, situation);
  return threat != nullptr && threat->guard != Threat::Guard::None;
}

const Threat* Dodger::firstMet(InputFrame wish, const CombatState& state,
                               const Situation& situation) const {
  if (situation.threats.empty()) {
    return nullptr;
  }
  // He may keep going, or stop at any moment.
  for (const InputFrame input : {wish, InputFrame{}}) {
    CombatState imagined = state;
    for (Ticks moment = 0; moment < concern; ++moment) {
      predictor_.step(imagined, input);
      for (const Threat& threat : situation.threats) {
        if (threat.touches(imagined.body(), moment)) {
          return &threat;
        }
      }
    }
  }
  return nullptr;
}

bool Dodger::leadsToAFall(InputFrame wish, CombatState state) const {
  for (Ticks moment = 0; moment < concern && !state.harmed; ++moment) {
    predictor_.step(state, moment == 0 || !state.grounded ? wish : InputFrame{});
  }
  return state.harmed;
}

Manoeuvre Dodger::choose(const CombatState& state, const Situation& situation) const {
  Manoeuvre best{.begins = situation.now};
  float least = std::numeric_limits<float>::max();
  for (const Response& response : responses) {
    Manoeuvre manoeuvre = response.manoeuvre;
    for (const float direction : {state.facing, -state.facing}) {
      manoeuvre.direction = direction;
      for (Ticks delay = 0; delay < concern; delay += 3) {
        manoeuvre.begins = situation.now + delay;
        const float cost =
            response.cost + costOf(manoeuvre, state, situation, least + rewardOfParry);
        if (cost < least) {
          least = cost;
          best = manoeuvre;
        }
        if (!manoeuvre.button) {
          break;
        }
      }
      if (manoeuvre.steersFor == 0) {
        break;
      }
    }
  }
  return best;
}

float Dodger::costOf(const Manoeuvre& manoeuvre, const CombatState& state,
                     const Situation& situation, float enough) const {
  std::bitset<64> spent;
  const std::size_t count = std::min(situation.threats.size(), spent.size());
  float cost = 0.0F;
  const auto watch = [&](const CombatState& imagined, Ticks moment) {
    for (std::size_t index = 0; index < count; ++index) {
      const Threat& threat = situation.threats[index];
      if (!spent[index] && threat.touches(imagined.body(), moment)) {
        const Contact contact = contactWith(threat, imagined, situation);
        spent[index] = contact != Contact::Misses;
        // A later wound leaves time to think again.
        cost += contact == Contact::Wounds ? costOfWound - toSeconds(moment) * 20 : 0.0F;
        cost += contact == Contact::BreaksGuard ? costOfBrokenGuard : 0.0F;
        cost -= contact == Contact::Parried ? rewardOfParry : 0.0F;
      }
    }
    return cost < enough;
  };
  const CombatState end = predict(manoeuvre, state, predictor_, situation, foresight, watch);
  const float dropped = state.grounded ? std::max(state.foot.y - end.foot.y, 0.0F) : 0.0F;
  return cost + (end.harmed ? costOfFall : 0.0F) + std::min(dropped * costPerTileDropped, 40.0F) +
         std::abs(end.foot.x - state.foot.x) * costPerTileMoved;
}

}  // namespace anabasis::bot
