#pragma once

#include <optional>
#include <vector>

#include "ai/tokens/TokenPool.hpp"
#include "entities/Appearance.hpp"
#include "world/simulation/Simulation.hpp"

namespace anabasis::inspection {

// What to draw over the world, in tiles with y up.

/// A circle about a creature's foot point.
struct Range {
  enum class Kind : std::uint8_t { Attack, View, GiveUp };

  Kind kind = Kind::Attack;
  /// The attack's name, "view" or "giveUp".
  Name name;
  float radius = 0.0F;
  bool holdsHero = false;
};

struct Ray {
  Vec2 from;
  Vec2 to;
  /// Where terrain stops the ray. For a ledge ray that is the good outcome: there is floor.
  std::optional<Vec2> hit;
};

struct CreatureGeometry {
  EntityId id;
  Vec2 foot;
  Box body;
  std::vector<Range> ranges;
  /// The ray from the creature's eye to the hero, while he is within the distance at which it gives
  /// up.
  std::optional<Ray> sight;
  /// The rays that probe the creature's next step. A flyer has no `ledgeRay`.
  Ray wallRay;
  std::optional<Ray> ledgeRay;
  /// The points that the creature's feet will pass, from where it is to its goal. Empty unless it
  /// navigates.
  std::vector<Vec2> route;
  /// The creature's goal, if it has no route there.
  std::optional<Vec2> unreachableGoal;
};

/// Where a blow can be received, or where a projectile or the hero's spear deals one.
struct BodyBox {
  EntityId owner;
  Box box;
};

/// Where an attack will land, or is landing (`shape.striking`).
struct AttackArea {
  EntityId owner;
  Warning shape;
};

/// A line from the hero's middle to the middle of a creature that holds one of his tokens.
struct TokenLine {
  EntityId holder;
  Name tag;
  bool isLocked = false;
  Vec2 from;
  Vec2 to;
};

struct Geometry {
  std::vector<CreatureGeometry> creatures;
  std::vector<BodyBox> hurtBoxes;
  std::vector<BodyBox> hitBoxes;
  std::vector<AttackArea> attackAreas;
  std::vector<TokenLine> tokenLines;
  Box fairZone;
};

/// The geometry of the entities whose bodies overlap `area`. The token lines are of every holder.
Geometry geometry(const Simulation& simulation, const Box& area);

}  // namespace anabasis::inspection
