#include <gtest/gtest.h>

#include "components/movement/PhysicsComponent.hpp"
#include "support/Scenario.hpp"

namespace anabasis {

TEST(HeroRun, ReachesAndLosesNineTilesASecondInATenthOfASecond) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 5)}}};
  const auto speed = [&] { return scenario.hero().get<PhysicsComponent>().velocity().x; };

  scenario.run(5, {Button::Right});
  EXPECT_LT(speed(), 8.0F);
  scenario.run(1, {Button::Right});
  EXPECT_NEAR(speed(), 9.0F, 0.01F);
  scenario.run(5);
  EXPECT_GT(speed(), 1.0F);
  scenario.run(1);
  EXPECT_NEAR(speed(), 0.0F, 0.01F);
}

TEST(HeroRun, CrossesTwoHundredFlatTilesWithoutASnag) {
  // The second floor alternates rock and platform, so it is full of joins.
  std::vector<std::string> patchwork = hall(210);
  for (std::size_t x = 3; x < 208; x += 3) {
    patchwork.back()[x] = '=';
  }
  for (const std::vector<std::string>& map : {hall(210), patchwork}) {
    for (const Button direction : {Button::Right, Button::Left}) {
      const float forwards = direction == Button::Right ? 1.0F : -1.0F;
      const float start = 105.0F - forwards * 102.37F;
      Scenario scenario{Layout{.map = map, .spawns = {spawn("hero", start)}}};
      scenario.run(6, {direction});
      while ((scenario.hero().position().x - start) * forwards < 200.0F) {
        const float before = scenario.hero().position().x;
        scenario.run(1, {direction});
        ASSERT_NEAR((scenario.hero().position().x - before) * forwards, 0.15F, 0.001F) << before;
        ASSERT_NEAR(scenario.hero().position().y, 1.0F, 0.001F) << before;
      }
    }
  }
}

TEST(HeroRun, NeverClingsToAWall) {
  const auto ticksToFall = [](InputFrame held) {
    Scenario scenario{Layout{.spawns = {spawn("hero", 1.36F, 11)}}};
    while (scenario.hero().position().y > 1.001F && scenario.now() < 600) {
      scenario.run(1, held);
    }
    return scenario.now();
  };

  EXPECT_LT(ticksToFall({}), 45);
  EXPECT_EQ(ticksToFall({Button::Left}), ticksToFall({}));
}

TEST(HeroRun, CannotLeaveByTheSideOfAMapWithNoWalls) {
  Scenario scenario{"..@..", "#####"};

  scenario.run(120, {Button::Left});
  EXPECT_NEAR(scenario.hero().position().x, 0.35F, 0.02F);
  scenario.run(120, {Button::Right});
  EXPECT_NEAR(scenario.hero().position().x, 4.65F, 0.02F);
}

}  // namespace anabasis
