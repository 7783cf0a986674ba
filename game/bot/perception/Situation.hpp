#pragma once

#include <vector>

#include "bot/perception/Threat.hpp"
#include "world/view/View.hpp"

namespace anabasis::bot {

/// A living creature, where it is guessed to be by now.
struct Creature {
  EntityId id;
  Name label;
  Vec2 foot;
  Vec2 size;
  int health = 0;
  bool flies = false;
  /// It is winding up, striking or staggered.
  bool isCommitted = false;
  Facing facing = Facing::Right;
  GuardFacts guard;
  bool isUntouchable = false;

  /// Whether its shield would stop a thrust or a javelin from a hero who stands here.
  bool isShieldedFrom(Vec2 hero) const {
    return guard.front && (hero.x - foot.x) * sign(facing) >= 0.0F;
  }

  Box body() const { return Box::standingAt(foot, size); }
};

/// All that a bot has to go on.
struct Situation {
  Ticks now = 0;
  /// The hero and the level as they are; creatures and missiles as they were a reaction time ago.
  View view;
  ActorView hero;
  std::vector<Creature> foes;
  /// Those that can be hurt.
  std::vector<Creature> bystanders;
  std::vector<Threat> threats;
  std::vector<Box> shutGates;
  /// A flood is rising, or a timed switch is running down.
  bool isPressed = false;

  bool heroIsUnder(const Name& effect) const {
    return std::ranges::count(view.hero.effects, effect, &EffectView::name) > 0;
  }
};

}  // namespace anabasis::bot
