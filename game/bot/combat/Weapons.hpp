#pragma once

#include <optional>

#include "bot/combat/CombatPredictor.hpp"

namespace anabasis::bot {

/// What the spear and the javelin can reach. Neither is offered where it might hit a bystander.
class Weapons {
 public:
  /// `map` must outlive it.
  Weapons(const Definition& hero, const TileMap& map);

  /// The buttons of a thrust that would land, if one would.
  std::optional<InputFrame> thrustAt(const Box& target, const CombatState& state,
                                     const Situation& situation) const;
  /// The same for a javelin, if he has one.
  std::optional<InputFrame> throwAt(const Box& target, const CombatState& state,
                                    const Situation& situation) const;

 private:
  const TileMap& map_;
  float height_;
  HeroSettings settings_;
};

/// Whether no rock or shut gate lies between two points.
bool isInSight(Vec2 from, Vec2 to, const TileMap& map, const Situation& situation);

}  // namespace anabasis::bot
