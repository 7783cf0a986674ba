#include <set>

#include <gmock/gmock.h>

#include "components/behavior/LeafEvents.hpp"
#include "components/health/HealthComponent.hpp"
#include "support/Mod.hpp"
#include "world/inspection/Explanation.hpp"

namespace anabasis {
namespace {

/// The first file that the manual's page on bosses shows.
std::string captainOfTheManual() {
  const std::string page = readWholeFile(ANABASIS_SOURCE_DIR "/docs/bosses.md");
  const std::size_t start = page.find('{');
  return page.substr(start, page.find("```", start) - start);
}

class BossFromData : public testing::Test {
 protected:
  Layout yard(std::uint64_t seed = 1) const {
    Layout layout = mod.hallWith({spawn("hero", 25), spawn("captain", 31),
                                  spawn("skeleton", 18, 1, R"("reserve": true)"),
                                  spawn("skeleton", 40, 1, R"("reserve": true)")});
    layout.settings = {.seed = seed, .invulnerable = true};
    return layout;
  }
  static void woundFromBehind(const Scenario& scenario, int damage) {
    const Entity& captain = scenario.entity("captain");
    captain.get<HealthComponent>().receive({"hero", "test", damage, captain.facing()});
  }

  Mod mod{{{"creatures/captain.json", captainOfTheManual()}}};
};

TEST_F(BossFromData, CannotBeHurtInHisEntranceWhichTheInteractKeySkips) {
  Scenario scenario{yard()};
  scenario.run(30);
  woundFromBehind(scenario, 10);
  EXPECT_EQ(scenario.healthOf("captain"), 200);
  EXPECT_EQ(inspection::explain(scenario.entity("captain")), "Making its entrance");
  EXPECT_EQ(scenario.entity("captain").appearance().speech, "Halt!");

  scenario.tap({Button::Interact});
  woundFromBehind(scenario, 10);
  EXPECT_EQ(scenario.healthOf("captain"), 190);
  EXPECT_EQ(scenario.count(bossChange("began")), 1);
}

TEST_F(BossFromData, BlocksKeepsHisRangeChainsBlowsAndChoosesAtRandom) {
  std::set<bool> opensWithALeap;
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    Scenario scenario{yard(seed)};
    scenario.run(60 * ticksPerSecond);

    EXPECT_GT(scenario.count(leafChange("keepRange", "succeeded")), 0);
    EXPECT_GT(scenario.count(strikeOf("backhand")), 0);
    opensWithALeap.insert(scenario.ticksOf(leafStarted("leap")).at(0) <
                          scenario.ticksOf(windupOf("stone")).at(0));
    const Entity& captain = scenario.entity("captain");
    EXPECT_EQ(
        captain.get<HealthComponent>().receive({"hero", "test", 10, opposite(captain.facing())}),
        HitResult::Blocked);
  }
  EXPECT_EQ(opensWithALeap.size(), 2U);
}

TEST_F(BossFromData, SummonsTwoAlliesOnceAtHalfHealth) {
  Scenario scenario{yard()};
  scenario.run(3 * ticksPerSecond);
  woundFromBehind(scenario, 99);
  scenario.run(5 * ticksPerSecond);
  EXPECT_FALSE(scenario.has("skeleton-1"));

  woundFromBehind(scenario, 1);
  scenario.run(4 * ticksPerSecond);
  EXPECT_TRUE(scenario.has("skeleton-1") && scenario.has("skeleton-2"));
  EXPECT_EQ(scenario.simulation().view().boss.value().phase, 1);

  scenario.wound("skeleton-1", 1000);
  scenario.run(10 * ticksPerSecond);
  EXPECT_EQ(scenario.count(leafStarted("summon")), 1);

  woundFromBehind(scenario, 100);
  scenario.run(2);
  EXPECT_EQ(scenario.count(bossChange("defeated")), 1);
}

}  // namespace
}  // namespace anabasis
