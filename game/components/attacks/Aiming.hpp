#pragma once

#include <optional>

#include "entities/Entity.hpp"

namespace anabasis {

/// The point `offset` ahead of the attacker's feet, drawn back if that would be through a wall.
Vec2 muzzleOf(const Entity& attacker, Vec2 offset);

/// A unit vector. It is the way the attacker faces if the aim is at the muzzle itself.
Vec2 directionOfAim(const Entity& attacker, Vec2 muzzle, Vec2 aim);

/// Where a line from the muzzle through the aim ends: after `reach` tiles, or at a wall.
Vec2 endOfLine(const Entity& attacker, Vec2 muzzle, Vec2 aim, float reach);

/// The floor under `point`, or the point itself over a deep drop.
Vec2 groundUnder(const Scene& scene, Vec2 point);

/// muzzleOf(), if the attacker stood at `foot` and faced the target.
Vec2 muzzleFacing(const Entity& attacker, Vec2 foot, Vec2 offset, const Entity& target);
/// A part of the target that a straight shot from the muzzle would reach: its middle, its head or
/// its far shoulder.
std::optional<Vec2> pointInLineOfFire(Vec2 muzzle, const Entity& target);

}  // namespace anabasis
