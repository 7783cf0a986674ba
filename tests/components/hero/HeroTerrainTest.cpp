#include <gmock/gmock.h>

#include "components/movement/PhysicsComponent.hpp"
#include "support/Scenario.hpp"

namespace anabasis {
namespace {

bool heroStands(const Scenario& scenario) {
  return scenario.hero().get<PhysicsComponent>().isGrounded();
}

float heroHeight(const Scenario& scenario) {
  return scenario.hero().position().y;
}

}  // namespace

TEST(OneWayPlatforms, BearTheHeroOnlyWithHisFeetOnTop) {
  for (Ticks held = 1; held < 30; ++held) {
    Scenario scenario{"#.....#", "#.....#", "#.===.#", "#.....#", "#..@..#", "#######"};
    float peak = 0.0F;
    for (Ticks tick = 0; tick < 70; ++tick) {
      scenario.run(1, tick < held ? InputFrame{Button::Jump} : InputFrame{});
      peak = std::max(peak, heroHeight(scenario));
      if (heroStands(scenario)) {
        ASSERT_THAT(heroHeight(scenario), testing::AnyOf(testing::FloatEq(1), testing::FloatEq(4)));
      }
    }
    EXPECT_FLOAT_EQ(heroHeight(scenario), peak >= 3.96F ? 4.0F : 1.0F) << held;
  }
}

TEST(OneWayPlatforms, DoNotBlockTheHeroFromTheSide) {
  Scenario scenario{"#..........#", "#...====...#", "#@.........#", "############"};

  scenario.run(90, {Button::Right});

  EXPECT_GT(scenario.hero().position().x, 10.0F);
}

TEST(OneWayPlatforms, DownAndJumpDropsTheHeroAloneThroughOnePlatform) {
  Scenario scenario{"#.......#", "#.@...s.#", "#=======#", "#=======#", "#.......#", "#########"};

  scenario.run(30, {Button::Down, Button::Jump});

  EXPECT_FLOAT_EQ(heroHeight(scenario), 3.0F);
  EXPECT_FLOAT_EQ(scenario.entity("skeleton").position().y, 4.0F);
}

TEST(OneWayPlatforms, CatchAHeroWhoFallsAtFullSpeed) {
  std::vector<std::string> map = hall(10, 60);
  map[55] = "#========#";
  for (float height = 50.0F; height < 50.5F; height += 0.07F) {
    Scenario scenario{Layout{.map = map, .spawns = {spawn("hero", 5, height)}}};

    scenario.run(200);

    EXPECT_FLOAT_EQ(heroHeight(scenario), 5.0F);
  }
}

TEST(Ladders, AreClimbedToTheTopAndDownAgain) {
  Scenario scenario{"#.....#", "#.....#", "###H###", "#..H..#",
                    "#..H..#", "#..H..#", "#.@H..#", "#######"};
  scenario.run(5, {Button::Right});

  scenario.run(20, {Button::Up});
  const float partWay = heroHeight(scenario);
  scenario.run(20);
  EXPECT_GT(partWay, 2.0F);
  EXPECT_FLOAT_EQ(heroHeight(scenario), partWay);

  scenario.run(60, {Button::Up});
  EXPECT_NEAR(heroHeight(scenario), 6.0F, 0.001F);
  EXPECT_TRUE(heroStands(scenario));

  scenario.run(70, {Button::Down});
  EXPECT_NEAR(heroHeight(scenario), 1.0F, 0.001F);
  scenario.run(20, {Button::Left});
  EXPECT_LT(scenario.hero().position().x, 2.0F);
}

TEST(Ladders, CanBeJumpedOff) {
  Scenario scenario{
      Layout{.map = {"#.H......#", "#.H......#", "#.H......#", "#.H......#", "##########"},
             .spawns = {spawn("hero", 2.5F)}}};
  scenario.run(15, {Button::Up});

  scenario.run(60, {Button::Jump, Button::Right});

  EXPECT_GT(scenario.hero().position().x, 7.0F);
}

TEST(Lifts, CarryTheHeroThereAndBackWithoutSlipping) {
  for (const char* travel : {"[0, 6]", "[10, 0]", "[8, 5]"}) {
    Scenario scenario{Layout{
        .spawns = {
            spawn("hero", 10.5F, 2.5F),
            spawn("lift", 10, 2,
                  std::string{R"("with": {"lift": {"speed": 4, "travel": )"} + travel + "}}")}}};
    float farthest = 0.0F;
    int returns = 0;
    for (Ticks tick = 0; tick < 900; ++tick) {
      scenario.run(1);
      const Vec2 lift = scenario.entity("lift").position();
      ASSERT_TRUE(heroStands(scenario)) << travel << tick;
      ASSERT_NEAR(scenario.hero().position().x - lift.x, 0.5F, 0.01F) << travel << tick;
      ASSERT_NEAR(heroHeight(scenario) - lift.y, 0.5F, 0.001F) << travel << tick;
      farthest = std::max(farthest, distance(lift, {10, 2}));
      returns += farthest > 1 && lift == Vec2{10, 2} ? 1 : 0;
    }
    EXPECT_GE(farthest, 6.0F);
    EXPECT_GT(returns, 0);
  }
}

TEST(Lifts, CanBeJumpedOnWhileTheyRiseOrSink) {
  for (const Ticks wait : {100, 270}) {
    Scenario scenario{
        Layout{.map = hall(20, 20),
               .spawns = {spawn("hero", 10, 2.5F),
                          spawn("lift", 10, 2, R"("with": {"lift": {"travel": [0, 6]}})")}}};
    scenario.run(wait);

    scenario.run(10, {Button::Jump});
    EXPECT_GT(heroHeight(scenario) - scenario.entity("lift").position().y, 2.0F);
    scenario.run(60);
    EXPECT_NEAR(heroHeight(scenario) - scenario.entity("lift").position().y, 0.5F, 0.001F);
  }
}

TEST(CrumblingPlatforms, GiveWayUnderTheHeroAndFormAgain) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 10, 4), spawn("cloud", 10, 3.5F)}}};

  scenario.run(30);
  EXPECT_FLOAT_EQ(heroHeight(scenario), 4.0F);
  scenario.run(40);
  EXPECT_FLOAT_EQ(heroHeight(scenario), 1.0F);

  scenario.run(150);
  scenario.run(35, {Button::Jump});
  EXPECT_FLOAT_EQ(heroHeight(scenario), 4.0F);
}

TEST(Hazards, SpikesAndPitsCostAHeartAndReturnTheHeroToSafeGround) {
  for (const auto& [row, floor] :
       {std::pair{"#.@.....^^^.#", "#############"}, {"#.@.........#", "########...##"}}) {
    Scenario scenario{"#...........#", row, floor};

    scenario.runUntil(damageBy("hazard"), {Button::Right});
    scenario.run(120);

    EXPECT_EQ(scenario.healthOf("hero"), 90);
    EXPECT_TRUE(heroStands(scenario));
    EXPECT_NEAR(scenario.hero().position().x, 6.9F, 0.2F);
  }
}

TEST(Hazards, AnInvulnerableHeroIsStillBroughtBackFromAPit) {
  Scenario scenario{
      Layout{.map = {"........", "..@.....", "####...."}, .settings = {.invulnerable = true}}};

  scenario.run(25, {Button::Right});
  scenario.run(120);

  EXPECT_TRUE(heroStands(scenario));
  EXPECT_TRUE(scenario.all<journal::Damaged>().empty());
}

}  // namespace anabasis
