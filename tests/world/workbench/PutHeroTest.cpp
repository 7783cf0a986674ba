#include <algorithm>

#include <gmock/gmock.h>

#include "support/Printing.hpp"
#include "world/inspection/Whereabouts.hpp"
#include "world/workbench/Desk.hpp"

namespace anabasis {

TEST(PutHero, IsAnExperimentThatLeavesTheRunAsItWas) {
  Desk desk;
  desk.sweep(60);
  const std::uint64_t before = desk.hash();

  EXPECT_FALSE(desk.bench.putHero({21.5F, 2.0F}));

  EXPECT_EQ(desk.entity("hero").position(), (Vec2{21.5F, 2.0F}));
  EXPECT_TRUE(desk.bench.isExperiment());
  desk.sweep(60);
  desk.bench.returnToTheRun();
  EXPECT_EQ(desk.hash(), before);
}

TEST(PutHero, HappensAgainInOrderWhenTheTapeIsScrubbedOrReplayed) {
  Desk desk;
  desk.sweep(60);
  const Vec2 unmoved = desk.entity("hero").position();
  desk.sweep(1);
  // The skeleton faces the hero as he stood between the two moves.
  desk.bench.putHero({2.0F, 1.0F});
  desk.bench.spawn(desk.kind("skeleton"), {12.0F, 1.0F});
  desk.bench.putHero({21.5F, 2.0F});
  const std::uint64_t moved = desk.hash();
  desk.sweep(200);
  const std::uint64_t end = desk.hash();

  desk.bench.seek(60);
  EXPECT_EQ(desk.entity("hero").position(), unmoved);
  desk.bench.seek(61);
  EXPECT_EQ(desk.hash(), moved);
  desk.bench.replayWithChanges();
  desk.bench.seek(desk.bench.length());
  EXPECT_EQ(desk.hash(), end);
}

TEST(PutHero, RefusesRockAndTheOutsideAndBeginsNoExperiment) {
  Desk desk;

  EXPECT_THAT(desk.bench.putHero({5.5F, 0.3F}).value_or(""), testing::HasSubstr("rock"));
  EXPECT_THAT(desk.bench.putHero({0.5F, 2.9F}).value_or(""), testing::HasSubstr("rock"));
  EXPECT_THAT(desk.bench.putHero({-3.0F, 2.0F}).value_or(""), testing::HasSubstr("outside"));
  EXPECT_FALSE(desk.bench.isExperiment());
}

TEST(PutHero, ForgivesAClickJustInTheFloorOrCloseToAWall) {
  const Desk desk;

  EXPECT_EQ(roomForHeroAt({5.2F, 0.8F}, desk.bench.simulation()), (Vec2{5.2F, 1.0F}));
  EXPECT_EQ(roomForHeroAt({1.05F, 1.0F}, desk.bench.simulation()), (Vec2{1.5F, 1.0F}));
}

TEST(Whereabouts, AreThoseOfASpawnAndOfTheMapsText) {
  const Desk desk;
  const Level& level = desk.bench.simulation().level();

  // The first "s" of the map.
  EXPECT_EQ(inspection::wordWhereabouts(desk.entity("skeleton-1").position(), level),
            "x 3.5, y 1.0 · row 5, column 4");
  EXPECT_EQ(inspection::wordWhereabouts({3.0F, 6.5F}, level), "x 3.0, y 6.5 · outside the map");
}

TEST(ViewWith, AddsTheActorsOfAFarAreaOnce) {
  const Desk desk{"dungeon"};
  const Simulation& simulation = desk.bench.simulation();
  const View all = simulation.viewWith(simulation.level().map.bounds());

  EXPECT_GT(all.actors.size(), simulation.view().actors.size());
  EXPECT_EQ(std::ranges::count(all.actors, all.hero.id, &ActorView::id), 1);
}

}  // namespace anabasis
