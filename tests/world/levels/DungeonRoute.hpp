#pragma once

#include "world/levels/Pilot.hpp"

/// The way through the dungeon. Each leg starts where the one before ends.
namespace anabasis::dungeon {

void shoreToSpears(Pilot& pilot);
/// A detour, which ends where it starts.
void visitMidas(Pilot& pilot);
void spearsToHermes(Pilot& pilot);
void hermesToLabyrinth(Pilot& pilot);
/// A detour, which ends where it starts.
void visitDowry(Pilot& pilot);
void labyrinthToExit(Pilot& pilot);

}  // namespace anabasis::dungeon
