#include <gmock/gmock.h>

#include "components/navigation/Traveller.hpp"
#include "data/Json.hpp"
#include "physics/KinematicBody.hpp"
#include "support/Faulty.hpp"

namespace anabasis {
namespace {

/// Tiers at y = 5, 9 and 13 above a floor with spikes and a pit.
std::vector<std::string> foundry() {
  return {"#......................................#",  //
          "#......................................#",  //
          "#......................................#",  //
          "#......................................#",  //
          "#......................................#",  //
          "#.............======#####..............#",  //
          "#......................................#",  //
          "#......................................#",  //
          "#......................................#",  //
          "#......========...........#######......#",  //
          "#......................................#",  //
          "#......................................#",  //
          "#......................................#",  //
          "#####............======..........======#",  //
          "#####..................................#",  //
          "#####..................................#",  //
          "#####......^^..........................#",  //
          "##########################...###########"};
}

std::string mindless(const char* kind, float x, const std::string& id) {
  return spawn(kind, x, 1, R"("id": ")" + id + R"(", "with": {"tasks": null, "planner": null})");
}

}  // namespace

TEST(Travel, ClimbsThreeTiersByJumpingAndComesDownByDropping) {
  for (const char* kind : {"talos", "bronze_boar"}) {
    Scenario scenario{withTraveller(foundry(), kind, {20, 1})};
    const Entity& traveller = scenario.entity("traveller");
    const auto jumpsOnTheWayTo = [&](Vec2 goal) {
      std::ptrdiff_t jumps = 0;
      for (Ticks tick = 0; tick < 15 * ticksPerSecond; ++tick) {
        travelFor(scenario, goal, 1);
        jumps += std::ranges::count(scenario.simulation().cues(), Name{"jump"}, &Cue::name);
      }
      EXPECT_LT(distance(traveller.position(), goal), 0.2F) << kind;
      return jumps;
    };

    EXPECT_EQ(jumpsOnTheWayTo({17, 13}), 3) << kind;
    EXPECT_EQ(jumpsOnTheWayTo({20, 1}), 0) << kind;
  }
}

TEST(Travel, MountsASolidBlockFourTilesHigh) {
  std::vector<std::string> map = hall(30, 14);
  for (std::size_t row = 9; row < 13; ++row) {
    map[row].replace(15, 4, 4, '#');
  }
  for (const char* kind : {"talos", "bronze_boar"}) {
    Scenario scenario{withTraveller(map, kind, {14, 1})};

    EXPECT_EQ(travelFor(scenario, {17, 5}, 3 * ticksPerSecond), Travel::Arrived) << kind;
  }
}

TEST(Travel, EndsUnderAGoalInMidAirAndShortOfOneOverAnEdge) {
  Scenario scenario{withTraveller(foundry(), "bronze_boar", {20, 1})};
  const Entity& traveller = scenario.entity("traveller");

  ASSERT_EQ(travelFor(scenario, {20, 7.5F}, 300), Travel::Arrived);
  EXPECT_LT(distance(traveller.position(), {20, 5}), 0.2F);
  ASSERT_EQ(travelFor(scenario, {23.3F, 5}, 300), Travel::Arrived);
  EXPECT_NEAR(traveller.bounds().max.x, 22.85F, 0.15F);
  EXPECT_NEAR(traveller.position().y, 5.0F, 0.001F);
}

TEST(Travel, ReachesAGoalThatIsBackedAgainstAShutGate) {
  Layout layout = withTraveller(hall(30, 14), "bronze_boar", {5, 1});
  layout.spawns.push_back(
      spawn("gate", 15.5F, 1, R"("with": {"size": [1, 12], "gate": {"shut": true}})"));
  Scenario scenario{layout};

  EXPECT_EQ(travelFor(scenario, {14.65F, 1}, 300), Travel::Arrived);
  EXPECT_GT(scenario.entity("traveller").bounds().max.x, 14.7F);
}

TEST(Travel, PassesThoseWhoStandInTheWay) {
  Layout layout = withTraveller(hall(30, 14), "bronze_boar", {5, 1});
  layout.spawns.push_back(mindless("talos", 15, "idler"));
  Scenario scenario{layout};
  scenario.entity("idler").get<PhysicsMovementComponent>().standFacing({16, 1});

  EXPECT_EQ(travelFor(scenario, {25, 1}, 4 * ticksPerSecond), Travel::Arrived);
}

TEST(Travel, TakesADetourRoundAWallThatTheGraphDoesNotShow) {
  std::vector<std::string> map = hall(60, 14);
  map[9].replace(2, 3, 3, '=');
  map[5].replace(2, 50, 50, '=');
  Scenario scenario{withTraveller(map, "talos", {38, 1})};
  const KinematicBody wall{scenario.simulation().scene().physics(), {{40, 1}, {41, 8}}, false};

  EXPECT_EQ(travelFor(scenario, {45, 1}, 90 * ticksPerSecond), Travel::Arrived);
}

TEST(Travel, TriesLessAndLessOftenAJumpThatAlwaysFails) {
  std::vector<std::string> map = hall(30, 14);
  map[9].replace(10, 4, 4, '=');
  Scenario scenario{withTraveller(map, "bronze_boar", {12, 1})};
  const KinematicBody roof{scenario.simulation().scene().physics(), {{1, 3}, {29, 4}}, false};

  std::array<std::ptrdiff_t, 3> jumpsInMinute{};
  for (std::ptrdiff_t& jumps : jumpsInMinute) {
    for (Ticks tick = 0; tick < 60 * ticksPerSecond; ++tick) {
      travelFor(scenario, {12, 5}, 1);
      jumps += std::ranges::count(scenario.simulation().cues(), Name{"jump"}, &Cue::name);
    }
  }

  EXPECT_GT(jumpsInMinute[0], jumpsInMinute[1] + jumpsInMinute[2]);
  EXPECT_LT(jumpsInMinute[0], 30);
}

TEST(Travel, EightChaseAMovingGoalForTenMinutesAndNoneIsStuckOrInDanger) {
  struct Chaser {
    std::string id;
    Vec2 stay;
    Ticks stalled = 0;
    int arrivals = 0;
  };
  std::vector<Chaser> chasers;
  Layout layout{.map = foundry(), .spawns = {spawn("hero", 0.5F, 18)}};
  for (int number = 0; number < 8; ++number) {
    chasers.push_back({"chaser" + std::to_string(number)});
    layout.spawns.push_back(mindless(number % 2 == 0 ? "talos" : "bronze_boar",
                                     static_cast<float>(16 + number), chasers.back().id));
  }
  Scenario scenario{layout};
  const TileMap& map = scenario.simulation().level().map;
  Random random{3};
  Vec2 goal{20, 1};
  Vec2 heading = goal;

  while (scenario.now() < 600 * ticksPerSecond) {
    if (scenario.now() % 400 == 0) {
      heading = {random.between(1.5F, 38.5F), random.between(1.0F, 16.0F)};
    }
    goal = {approach(goal.x, heading.x, 0.12F), approach(goal.y, heading.y, 0.12F)};
    for (Chaser& chaser : chasers) {
      const Entity& body = scenario.entity(chaser.id);
      const Travel progress = body.get<NavigatorComponent>().travelTo(goal);
      chaser.arrivals += progress == Travel::Arrived && chaser.stalled > 0 ? 1 : 0;
      if (progress != Travel::Moving || distance(body.position(), chaser.stay) > 1.0F) {
        chaser.stay = body.position();
        chaser.stalled = 0;
      } else {
        ASSERT_LE(++chaser.stalled, 3 * ticksPerSecond) << "at tick " << scenario.now();
      }
      ASSERT_FALSE(map.touches(body.bounds().grown(-0.02F), Tile::Spikes));
      ASSERT_GT(body.position().y, 0.9F);
    }
    scenario.run(1);
  }

  EXPECT_THAT(chasers, testing::Each(testing::Field(&Chaser::arrivals, testing::Gt(30))));
}

TEST(NavigationPart, IsRefusedToAFlyer) {
  const std::string text = R"({"format": 1, "inherits": "talos", "movement": {"flies": true}})";

  EXPECT_THAT(
      faultOf([&] { shippedContent().readLooseDefinition("imp", parseJson(text, "imp.json")); }),
      testing::HasSubstr("is for walkers"));
}

}  // namespace anabasis
