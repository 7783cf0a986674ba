#include "bot/combat/Weapons.hpp"

#include <algorithm>
#include <array>

#include "components/hero/HeroJavelin.hpp"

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

}  // namespace

Weapons::Weapons(const Definition& hero, const TileMap& map)
    : map_(map),
      height_(hero.size.y),
      reach_(heroFigure(hero, "spear", "reach").number()),
      javelinSpeed_(heroFigure(hero, "javelin", "speed").number()) {}

std::optional<InputFrame> Weapons::thrustAt(const Box& target, const CombatState& state,
                                            const Situation& situation) const {
  struct Thrust {
    Box area;
    InputFrame buttons;
    bool isPossible;
  };
  const Vec2 foot = state.foot;
  const Facing side = facingOf(target.centre().x - foot.x, state.side());
  // Up and down would take hold of a ladder.
  const bool clearOfLadders = !map_.touches(Box::around(foot, {0.3F, 0.5F}), Tile::Ladder);
  const std::array<Thrust, 3> thrusts{{
      {Box::spanning(foot + Vec2{0.0F, 0.3F}, foot + Vec2{sign(side) * reach_, height_}),
       steering(side == state.side() ? 0.0F : sign(side)), !state.climbing},
      {Box::standingAt(foot + Vec2{0.0F, height_ * 0.8F}, {1.4F, reach_}),
       {Button::Up},
       clearOfLadders},
      {Box::standingAt(foot - Vec2{0.0F, reach_ * 0.6F}, {1.2F, reach_ * 0.6F}),
       {Button::Down},
       clearOfLadders && !state.grounded},
  }};
  const Vec2 chest = foot + Vec2{0.0F, height_ / 2};
  for (Thrust thrust : thrusts) {
    if (thrust.isPossible && thrust.area.grown(-sureHit).overlaps(target) &&
        !endangersBystander(thrust.area, situation) &&
        isInSight(chest, target.grown(-0.05F).nearestTo(chest), map_, situation)) {
      thrust.buttons.set(Button::Attack, true);
      return thrust.buttons;
    }
  }
  return std::nullopt;
}

std::optional<InputFrame> Weapons::throwAt(const Box& target, const CombatState& state,
                                           const Situation& situation) const {
  constexpr float lift = JavelinSettings::lift;
  constexpr float gravity = JavelinSettings::gravity;
  constexpr float farthest = 12.0F;
  const Vec2 hand = state.foot + Vec2{0.0F, height_ * JavelinSettings::handHeight};
  const float across = target.centre().x - hand.x;
  const float seconds = std::abs(across) / javelinSpeed_;
  const Vec2 arrival = hand + Vec2{across, (lift - gravity * seconds / 2) * seconds};
  // One that misses flies on.
  const Vec2 farEnd = hand + Vec2{std::copysign(javelinSpeed_, across), lift - gravity / 2};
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
