#pragma once

#include "support/Scenario.hpp"

namespace anabasis {

/// A scenario whose creatures and melee tokens have figures of their own, which no tuning of the
/// game will change:
///
///   grunt    a sword of range 2, sight 10, token priority 1
///   brute    a stomp of range 2.5 and a laser of range 7, token priority 3
///   zealot   a grunt whose chase outranks its sword
///   bull     a charge of range 10
///   sentry   a tree: below 15 health it looks around, else it jabs or chases
///   golem    a plan: Rush and then Punch, or Zap with a battery that it lacks
///   husk     a golem that can only Zap
///
/// The hero stands at x = 30 and cannot be hurt. A melee token goes only to those within 2.2 tiles
/// or just hurt, and in the fair zone, and then cools for 1 s.
Layout withSpecimens(std::vector<std::string> spawns, int meleeTokens = 2);

}  // namespace anabasis
