#include <gmock/gmock.h>

#include "Trip.hpp"
#include "components/health/HealthComponent.hpp"

namespace anabasis {
namespace {

using testing::FloatNear;
using testing::Optional;

const std::vector<std::string> hurdles{"..............................###.......",
                                       ".@.........###......^^.......####.....E.",
                                       "######...###############...#############"};

}  // namespace

TEST(PathFollower, TakesHisJumpsInHisStride) {
  Trip trip{Layout{.map = hurdles}};

  ASSERT_TRUE(trip.reachesTheExit());

  // It is 36 tiles to the exit's edge, which is 240 ticks at a run.
  EXPECT_LT(trip.simulation.ticks(), 260);
}

TEST(PathFollower, StopsAtHisGoalAndLetsGoOfTheKeys) {
  Trip trip{Layout{.map = hurdles}};
  const Vec2 goal{16.2F, 1};

  trip.travel(goal, 200);

  EXPECT_LT(distance(trip.foot(), goal), 0.1F);
  EXPECT_EQ(trip.follower.towards(trip.simulation.view(), goal), InputFrame{});
}

TEST(PathFollower, GoesAsNearAsHeCanStandToAGoalOutOfReach) {
  Trip trip{Layout{.map = {"........###", "........###", "........###", "........###",
                           ".@......###", "###########"}}};
  const Vec2 onTheCliff{9.5F, 6};

  trip.travel(onTheCliff, 200);

  EXPECT_LT(distance(trip.foot(), {7.5F, 1}), 0.1F);
  EXPECT_EQ(trip.follower.routeLength(trip.simulation.view(), onTheCliff), std::nullopt);
}

TEST(PathFollower, JumpsForAScrollThatHangsOverAPit) {
  Trip trip{Layout{.map = {"......?.......", "..............", "..............", "..............",
                           ".@............", "####.....#####"}}};

  EXPECT_TRUE(trip.reaches("scroll-1"));
  trip.travel(trip.placeOf("scroll-1"), 90);
  EXPECT_EQ(trip.mishaps, 0);
}

TEST(PathFollower, LeansOverTheBrinkForAScrollWhereHeCannotJump) {
  Trip trip{Layout{.map = {"########", "....?...", ".@......", "####~~~~"}}};

  EXPECT_TRUE(trip.reaches("scroll-1", 120));
  EXPECT_EQ(trip.mishaps, 0);
}

TEST(PathFollower, UsesTheSecondJumpOnlyIfHeHasTheSandals) {
  const Layout cliff{.map = {".......E.", "......###", "......###", "......###", "......###",
                             "......###", ".@....###", "#########"}};

  EXPECT_TRUE((Trip{cliff, true}.reachesTheExit()));
  EXPECT_FALSE((Trip{cliff, false}.reachesTheExit(300)));
}

TEST(PathFollower, MeasuresTheWayRoundAndNotAsTheCrowFlies) {
  Trip trip{Layout{
      .map = {".@..........", "##########.#", "............", "............", "############"}}};

  EXPECT_THAT(trip.follower.routeLength(trip.simulation.view(), {1.5F, 1}),
              Optional(FloatNear(20, 2)));
}

TEST(PathFollower, WaitsAtAShutGateAndPassesItOnceItIsOpen) {
  Trip trip{
      Layout{.spawns = {spawn("hero", 5), spawn("exit", 30),
                        spawn("gate", 20, 1, R"("id": "bars", "with": {"gate": {"shut": true}})"),
                        spawn("encounter", 2, 1,
                              R"("with": {"size": [2, 3], "encounter": {"gates": ["bars"]}})")}}};

  EXPECT_FALSE(trip.reachesTheExit(200));
  EXPECT_NEAR(trip.foot().x, 18.5F, 0.7F);
  EXPECT_EQ(trip.follower.routeLength(trip.simulation.view(), trip.placeOf("exit-1")),
            std::nullopt);

  trip.travel({2, 1}, 200);
  EXPECT_TRUE(trip.reachesTheExit());
}

TEST(PathFollower, DoesNotLeaveTheLevelOnTheWayToSomethingElse) {
  Trip trip{Layout{.map = {"##########", "..........", ".@..E...?.", "##########"}}};

  EXPECT_FALSE(trip.reaches("scroll-1", 200));
  EXPECT_EQ(trip.simulation.outcome(), Outcome::Running);
}

TEST(PathFollower, CanStopOnlyWhereLettingGoIsSafe) {
  const Level level =
      levelFrom({.map = {".@..........................E.", "####..........################"},
                 .spawns = {spawn("cloud", 9, 1), spawn("fire_jet", 20)}});
  int stops = 0;
  for (Ticks ticks = 1; ticks < 170; ticks += 3) {
    Trip trip{level};
    trip.travel(trip.placeOf("exit-1"), ticks);
    if (trip.follower.canStop(trip.simulation.view())) {
      ++stops;
      trip.hold({}, 200);
      EXPECT_EQ(trip.mishaps, 0) << "after " << ticks << " ticks";
    }
  }
  EXPECT_GT(stops, 10);
}

TEST(PathFollower, CarriesOnAfterSomebodyElseHasHadTheKeys) {
  Random random{7};
  for (int round = 0; round < 12; ++round) {
    Trip trip{Layout{.map = hurdles}};
    trip.travel(trip.placeOf("exit-1"), random.between(5, 180));
    InputFrame meddling;
    for (const Button button : {Button::Left, Button::Jump, Button::Dash, Button::Attack}) {
      meddling.set(button, random.chance(0.5F));
    }
    trip.hold(meddling, random.between(1, 40));

    EXPECT_TRUE(trip.reachesTheExit(600)) << "round " << round;
  }
}

TEST(PathFollower, SavesHimselfWithADashWhenKnockedBackOverAPit) {
  Trip trip{Layout{.map = {".@..........E.", "####......####"}}};
  while (trip.foot().x < 6.5F) {
    trip.travel(trip.placeOf("exit-1"));
  }
  trip.simulation.scene().hero()->get<HealthComponent>().receive(
      {.source = "test", .cause = "test", .damage = 5, .direction = Facing::Left, .knockback = 4});

  EXPECT_TRUE(trip.reachesTheExit());
  EXPECT_EQ(trip.mishaps, 0);
}

TEST(PathFollower, RelearnsTheLiftsAndHazardsAfterADeath) {
  const Level level =
      levelFrom({.map = {".@............................E.", "########................########"},
                 .spawns = {spawn("fire_jet", 4.5F),
                            spawn("lift", 10, 0.5F, R"("with": {"lift": {"travel": [12, 0]}})")}});
  for (const Ticks lived : {20, 130, 260}) {
    Trip trip{level};
    trip.travel({1.5F, 1}, lived);
    trip.simulation.scene().hero()->get<HealthComponent>().receive({"test", "test", 1000});

    EXPECT_TRUE(trip.reachesTheExit());
    EXPECT_EQ(trip.simulation.tally().deaths, 1);
    EXPECT_EQ(trip.mishaps, 0);
  }
}

}  // namespace anabasis
