#include "bot/combat/Weapons.hpp"

#include <algorithm>
#include <array>

#include "components/hero/rules/HeroArms.hpp"
#include "components/hero/rules/HeroMovement.hpp"

namespace anabasis::bot {
namespace {

/// A target must be this far inside the spear's reach, and a bystander this far outside it.
constexpr float sureHit = 0.15F;
constexpr float sureMiss = 1.5F;

bool endangersBystander(const Box& area, const Situation& situation) {
  return std::ranges::any_of(situation.bystanders, [&](const Creature& bystander) {
    return bystander.body().grown(sureMiss).overlaps(area);
  });
}

bool isGuardedAbove(const Box& target, const Situation& situation) {
  return std::ranges::any_of(situation.foes, [&](const Creature& foe) {
    return foe.guard.above && foe.body().overlaps(target);
  });
}

}  // namespace

Weapons::Weapons(const Definition& hero, const TileMap& map)
    : map_(map), height_(hero.size.y), settings_(hero.get<HeroSettings>()) {}

std::optional<InputFrame> Weapons::thrustAt(const Box& target, const CombatState& state,
                                            const Situation& situation) const {
  struct Thrust {
    Box area;
    InputFrame buttons;
    bool isPossible;
  };
  const Vec2 foot = state.foot;
  const Facing side = facingOf(target.centre().x - foot.x, state.side());
  const auto takesNoLadder = [&](float direction) {
    return !hero_rules::ladderIsInReach(map_, foot, direction);
  };
  const auto area = [&](ThrustAim aim) {
    return hero_rules::thrustArea(aim, foot, height_, side, settings_.spear);
  };
  const std::array<Thrust, 3> thrusts{{
      {area(ThrustAim::Forward), steering(side == state.side() ? 0.0F : sign(side)),
       !state.climbing},
      {area(ThrustAim::Up), {Button::Up}, takesNoLadder(1.0F)},
      {area(ThrustAim::Down),
       {Button::Down},
       takesNoLadder(-1.0F) && !state.grounded && !isGuardedAbove(target, situation)},
  }};
  const Vec2 chest = foot + Vec2{0.0F, height_ / 2};
  for (Thrust thrust : thrusts) {
    if (thrust.isPossible && thrust.area.grown(-sureHit).overlaps(target) &&
        !endangersBystander(thrust.area, situation) &&
        isInSight(chest, hero_rules::thrustPointOn(target, chest), map_, situation)) {
      thrust.buttons.set(Button::Attack, true);
      return thrust.buttons;
    }
  }
  return std::nullopt;
}

std::optional<InputFrame> Weapons::throwAt(const Box& target, const CombatState& state,
                                           const Situation& situation) const {
  constexpr float farthest = 12.0F;
  const Vec2 hand = hero_rules::throwingHand(state.foot, height_);
  const float across = target.centre().x - hand.x;
  const Flight flight =
      hero_rules::javelinFlight(facingOf(across, state.side()), settings_.javelin);
  const auto after = [&](float seconds) {
    return hand + ballisticOffset(flight.velocity, flight.gravity, seconds);
  };
  const Vec2 arrival = after(std::abs(across / flight.velocity.x));
  // One that misses flies on.
  const Vec2 farEnd = after(toSeconds(flight.lifetime));
  if (situation.view.hero.javelins == 0 || std::abs(across) > farthest ||
      !target.contains(arrival) || !isInSight(hand, arrival, map_, situation) ||
      endangersBystander(Box::spanning(hand, farEnd), situation)) {
    return std::nullopt;
  }
  InputFrame buttons = steering(across * state.facing > 0.0F ? 0.0F : across);
  buttons.set(Button::Special, true);
  return buttons;
}

bool isInSight(Vec2 from, Vec2 to, const TileMap& map, const Situation& situation) {
  // In tiles: a line that only just clears a corner is not trusted.
  constexpr float clearance = 0.03F;
  const Box span = Box::spanning(from, to).grown(clearance);
  for (int x = TileMap::cellOf(span.min.x); x <= TileMap::cellOf(span.max.x); ++x) {
    for (int y = TileMap::cellOf(span.min.y); y <= TileMap::cellOf(span.max.y); ++y) {
      const Vec2 corner{static_cast<float>(x), static_cast<float>(y)};
      if (map.at(x, y) == Tile::Solid &&
          Box{corner, corner + Vec2{1.0F, 1.0F}}.grown(clearance).entryOf(from, to)) {
        return false;
      }
    }
  }
  return std::ranges::none_of(situation.shutGates,
                              [&](const Box& gate) { return gate.entryOf(from, to).has_value(); });
}

}  // namespace anabasis::bot
