#include <gmock/gmock.h>

#include "components/combat/AttackComponent.hpp"
#include "components/hero/HeroControls.hpp"
#include "support/Scenario.hpp"

namespace anabasis {
namespace {

/// A hall with a pillar of this height on these columns.
Layout withPillar(std::size_t from, std::size_t width, std::size_t height,
                  std::vector<std::string> spawns) {
  Layout layout{.spawns = std::move(spawns)};
  for (std::size_t up = 1; up <= height; ++up) {
    layout.map[layout.map.size() - 1 - up].replace(from, width, width, '#');
  }
  return layout;
}

TEST(LineOfFire, APotionDoesNotSplashThroughAWall) {
  Scenario scenario{withPillar(9, 1, 3, {spawn("hero", 10.4F), spawn("wizard", 14)})};
  scenario.wound("wizard", 1);
  scenario.runUntil(strikeOf("potion"));
  scenario.teleport("hero", {8.6F, 1});
  scenario.run(5 * ticksPerSecond);

  EXPECT_EQ(scenario.count(damageBy("poison")), 0);
}

TEST(LineOfFire, NobodyIsWithinReachThroughAWall) {
  Scenario scenario{withPillar(9, 1, 4, {spawn("hero", 8.6F), spawn("hermes", 10.4F)})};
  scenario.run(2);

  EXPECT_FALSE(heroIsWithin(scenario.entity("hermes"), 3.0F));
  EXPECT_NE(scenario.taskOf("hermes"), "standStill");
}

TEST(LineOfFire, EveryArrowAtAHeroOnALedgeHitsHim) {
  int shots = 0;
  for (const float hero : {12.5F, 13.5F, 14.5F, 15.5F}) {
    for (const float archer : {5.0F, 7.0F, 9.0F}) {
      Scenario scenario{
          withPillar(12, 6, 3, {spawn("hero", hero, 4), spawn("ranged_skeleton", archer)})};
      scenario.run(2 * ticksPerSecond + 30);

      const int loosed = scenario.count(strikeOf("arrow"));
      scenario.run(40);

      shots += loosed;
      EXPECT_GE(scenario.count(damageBy("arrow")), loosed) << hero << " " << archer;
    }
  }
  EXPECT_GT(shots, 3);
}

TEST(LineOfFire, TheCyclopsAttacksAHeroBehindAPost) {
  for (const float hero : {18.5F, 19.1F, 19.6F}) {
    Scenario scenario{withPillar(20, 1, 2, {spawn("hero", hero), spawn("cyclops", 26)})};
    scenario.run(12 * ticksPerSecond);

    EXPECT_LT(scenario.healthOf("hero"), 100) << hero;
  }
}

TEST(LineOfFire, TheCyclopsHoldsAnAttackWhoseBandTheHeroHasLeftAtTheLastMoment) {
  struct Case {
    Name attack;
    float from;
    float to;
    bool strikes;
  };
  for (const Case& move :
       {Case{"rock", 9, 1.7F, false}, Case{"rock", 9, 6.5F, true}, Case{"laser", 6, 12.4F, false},
        Case{"laser", 6, 7.5F, true}, Case{"laser", 4, 1.2F, false}}) {
    Scenario scenario{Layout{.spawns = {spawn("hero", 30 - move.from), spawn("cyclops", 30)}}};
    const Ticks began = scenario.runUntil(windupOf(move.attack));
    const Ticks windup =
        scenario.entity("cyclops").get<AttackerComponent>().running()->spec().windup;
    scenario.run(began + windup - 5 - scenario.now());
    scenario.teleport("hero", {30 - move.to, 1});
    scenario.run(10);

    EXPECT_EQ(scenario.count(strikeOf(move.attack)), move.strikes ? 1 : 0)
        << move.attack.text() << " " << move.to;
  }
}

}  // namespace
}  // namespace anabasis
