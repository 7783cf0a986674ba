#include "world/levels/DungeonRoute.hpp"

namespace anabasis::dungeon {
namespace {

using Trick = Pilot::Trick;

void jumpAlong(Pilot& pilot, std::initializer_list<Vec2> landings) {
  for (const Vec2 landing : landings) {
    pilot.jumpTo(landing);
  }
}

void winTheCourt(Pilot& pilot) {
  constexpr float west = 45.0F;
  constexpr float east = 73.0F;
  pilot.runTo(59);
  for (int wave = 0; wave < 3; ++wave) {
    pilot.clearFloor(west, east);
    for (const float balcony : {68.5F, 49.5F}) {
      pilot.runTo(balcony);
      pilot.jumpTo({balcony, 83});
      pilot.clearFloor(balcony - 3, balcony + 3);
      pilot.runTo(59);
    }
  }
}

}  // namespace

void shoreToSpears(Pilot& pilot) {
  pilot.runTo(33);
  pilot.jumpTo({40, 14});
  // The wall of tombs.
  jumpAlong(pilot, {{52, 17}, {48, 20}, {54, 23}});
  pilot.runTo(62);
  pilot.drop();
  pilot.drop();
  // The first guard.
  pilot.runTo(87);
  pilot.clearFloor(85, 105);
  pilot.climbTo({103.5F, 27});
  // The broken bridge.
  pilot.jumpTo({124, 27}, Trick::Dash);
  pilot.jumpTo({136.5F, 28}, Trick::Dash);
  // The two archers.
  pilot.runTo(152);
  pilot.clearFloor(151, 161);
  pilot.runTo(164);
  pilot.throwJavelin();
  pilot.throwJavelin();
  pilot.runTo(179);
  jumpAlong(pilot, {{181.5F, 26}, {182.5F, 29}, {185.5F, 32}});
  pilot.climbTo({186.5F, 44});
  // The bed of spears.
  pilot.jumpTo({172, 44});
  pilot.bounceOffUrn(167, {164, 48});
  pilot.jumpTo({149, 48}, Trick::Bounce);
}

void visitMidas(Pilot& pilot) {
  pilot.bounceOffUrn(146.5F, {146.5F, 52});
  jumpAlong(pilot, {{147, 55}, {147, 58}, {148, 61}});
  pilot.runTo(160);
  pilot.runTo(147.5F);
  for (int platform = 0; platform < 4; ++platform) {
    pilot.drop();
  }
}

void spearsToHermes(Pilot& pilot) {
  jumpAlong(pilot, {{140, 48}, {135.5F, 48}});
  jumpAlong(pilot, {{130, 48}, {125.5F, 49}, {121, 51}, {116.5F, 50}, {112, 50}});
  pilot.runTo(108);
  pilot.ride("well-lift", {104, 62});
  // The barracks.
  pilot.jumpTo({99, 62});
  pilot.runTo(88);
  pilot.clearFloor(63, 90);
  pilot.runTo(68.5F);
  pilot.jumpTo({68.5F, 62});
  pilot.clearFloor(66, 71);
  pilot.runTo(46);
}

void hermesToLabyrinth(Pilot& pilot) {
  // The terraces.
  pilot.runTo(12);
  jumpAlong(pilot, {{18, 73}, {25, 75}, {21.5F, 78}, {27.5F, 80}});
  winTheCourt(pilot);
  pilot.runTo(83);
  pilot.ride("ferry", {104, 80});
  pilot.runTo(124);
  pilot.climbTo({128.5F, 74});
}

void visitDowry(Pilot& pilot) {
  pilot.runTo(117.5F);
  for (int platform = 0; platform < 4; ++platform) {
    pilot.drop();
  }
  pilot.runTo(129);
  pilot.runTo(117.5F);
  jumpAlong(pilot, {{117.5F, 65}, {117.5F, 68}, {117.5F, 71}, {117.5F, 74}});
}

void labyrinthToExit(Pilot& pilot) {
  pilot.runTo(135);
  pilot.clearFloor(134, 146);
  pilot.climbTo({147.5F, 80});
  pilot.jumpTo({136, 80});
  pilot.climbTo({132.5F, 86});
  pilot.runTo(141);
  pilot.clearFloor(139, 152);
  pilot.climbTo({156.5F, 92});
  // The Minotaur.
  pilot.runTo(184);
  pilot.clearFloor(180, 202);
  pilot.runTo(224);
}

}  // namespace anabasis::dungeon
