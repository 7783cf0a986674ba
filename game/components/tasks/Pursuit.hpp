#pragma once

#include "entities/Entity.hpp"

namespace anabasis {

// How a creature goes after the hero, for tasks and trees alike. Each function gives one tick's
// orders, and needs a creature that has a target.

/// Takes its place in a crowd round the hero: to one side of him, behind another, or on its way
/// past him. False if it is not in a crowd, and no order was given.
bool keepPost(const Entity& creature);
/// Whether it is on its way past the hero, and should start no attack.
bool isCrossing(const Entity& creature);
/// Runs or flies at the hero, by a route if it has navigation, or to its place in a crowd.
void pursueTarget(const Entity& creature);

class AttackComponent;

/// For one who shoots: a flyer rises to its altitude, and an archer may hop onto a ledge. False if
/// it stays as it is.
bool takeHeight(const Entity& creature, const AttackComponent& attack);

}  // namespace anabasis
