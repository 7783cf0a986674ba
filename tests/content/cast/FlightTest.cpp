#include <gtest/gtest.h>

#include "content/cast/Meeting.hpp"

namespace anabasis {

TEST(Flight, AnIdleFlyerWandersInTheAirNearItsHome) {
  for (const char* kind : {"harpy", "ranged_harpy"}) {
    Meeting meeting{{kind, 20, 6}};
    Box roamed{{50, 7}, {50, 7}};
    while (meeting.now() < 120 * ticksPerSecond) {
      meeting.run(1);
      const Vec2 foot = meeting.creature().position();
      roamed = {{std::min(roamed.min.x, foot.x), std::min(roamed.min.y, foot.y)},
                {std::max(roamed.max.x, foot.x), std::max(roamed.max.y, foot.y)}};
    }
    EXPECT_NEAR(roamed.size().x, 5.5F, 0.6F) << kind;
    EXPECT_NEAR(roamed.size().y, 2.2F, 0.3F) << kind;
  }
}

TEST(Flight, AHarpyCrossesAChasm) {
  Scenario scenario{"............", "............", "..........h.",
                    "............", ".@..........", "###........#"};

  EXPECT_LT(scenario.runUntil(damageBy("swoop")), 180);
}

TEST(Flight, AHarpyRisesThroughAPlatform) {
  Scenario scenario{"..........", "..........", "..........", "....@.....", "==========",
                    "..........", "..........", "..........", "......h...", "##########"};

  EXPECT_LT(scenario.runUntil(damageBy("swoop")), 150);
}

TEST(Flight, AHarpyGoesOverAWallThatItCanSeeOver) {
  for (const Facing side : {Facing::Left, Facing::Right}) {
    std::vector<std::string> map = hall(21);
    map[11][10] = map[12][10] = '#';
    Scenario scenario{Layout{.map = map,
                             .spawns = {spawn("hero", 10.5F - sign(side) * 6),
                                        spawn("harpy", 10.5F + sign(side) * 2, 2.9F)}}};

    EXPECT_LT(scenario.runUntil(damageBy("swoop")), 210);
  }
}

TEST(Flight, AHarpyDucksUnderALintel) {
  std::vector<std::string> map = hall(21);
  for (std::size_t row = 0; row < 10; ++row) {
    map[row][10] = '#';
  }
  Scenario scenario{
      Layout{.map = map, .spawns = {spawn("hero", 4.5F), spawn("harpy", 12.5F, 2.9F)}}};

  EXPECT_LT(scenario.runUntil(damageBy("swoop")), 210);
}

TEST(Flight, AHarpyClimbsAwayAfterItsSwoop) {
  Meeting meeting{{"harpy", 5, 2}};
  meeting.runUntil(damageBy("swoop"));
  EXPECT_LT(meeting.creature().position().y, 2.6F);
  meeting.runUntil(attackEnded("swoop"));
  EXPECT_NEAR(meeting.creature().position().y, 3.7F, 0.2F);
}

TEST(Flight, NoFlyerFollowsAFallingHeroOutOfTheMap) {
  for (const char* kind : {"harpy", "ranged_harpy"}) {
    std::vector<std::string> map(9, "............");
    map.emplace_back("####........");
    Scenario scenario{Layout{.map = map,
                             .spawns = {spawn("hero", 2), spawn(kind, 6, 2)},
                             .settings = {.invulnerable = true}}};
    while (scenario.now() < 60 * ticksPerSecond) {
      scenario.run(1, {Button::Right});
      ASSERT_TRUE((Box{{0, -0.01F}, {12, 10}}.contains(scenario.entity(kind).position()))) << kind;
    }
  }
}

TEST(Flight, ARangedHarpyComesDownToWhereASpearCanReachIt) {
  Meeting meeting{{"ranged_harpy", 0, 9.5F}};
  meeting.runUntil(strikeOf("feather"));
  meeting.runUntil(damageBy("feather"));
  meeting.run(40);
  meeting.teleport("hero", {meeting.creature().position().x, 1});

  meeting.run(16, {Button::Jump});
  meeting.run(20, {Button::Jump, Button::Up, Button::Attack});
  EXPECT_EQ(meeting.healthOf("ranged_harpy"), 10);
}

}  // namespace anabasis
