#include <gmock/gmock.h>

#include "components/behavior/HungerComponent.hpp"
#include "components/behavior/LeafEvents.hpp"

namespace anabasis {
namespace {

/// A mine. The hero and a skeleton are far from it and from each other.
class Shade : public testing::Test {
 protected:
  Entity& shade() const { return scenario.entity("shade"); }
  float x() const { return shade().position().x; }
  Name pose() const { return shade().appearance().pose.clip; }

  /// Returns the tick of the first blow.
  Ticks startFightAt(float where) {
    scenario.teleport("hero", {where, 1.0F});
    scenario.teleport("skeleton", {where + 1.0F, 1.0F});
    return scenario.runUntil(windupOf("sword"));
  }

  Scenario scenario{Layout{.map = hall(90),
                           .spawns = {spawn("hero", 60), spawn("skeleton", 85), spawn("shade", 20),
                                      spawn("ore", 23), spawn("offering", 15)},
                           .settings = {.invulnerable = true}}};
};

}  // namespace

TEST_F(Shade, WorksAtTheVeinBreaksOffToEatAndGoesBackForItsPick) {
  scenario.runUntil(leafStarted("work"));
  scenario.run(10);
  const float atWork = x();
  EXPECT_NEAR(atWork, 22.0F, 0.2F);
  EXPECT_EQ(pose(), "work");

  scenario.runUntil(leafStarted("eat"));
  scenario.run(10);
  EXPECT_EQ(scenario.count(leafChange("work", "stopped")), 1);
  EXPECT_NEAR(x(), 15.8F, 0.2F);
  EXPECT_EQ(shade().facing(), Facing::Left);
  EXPECT_EQ(pose(), "eat");
  EXPECT_NEAR(scenario.entity("pick").position().x, atWork, 0.01F);

  scenario.runUntil(leafChange("eat", "succeeded"));
  EXPECT_EQ(shade().get<HungerComponent>().hunger(), 0.0F);
  scenario.runUntil(leafStarted("work"));
  EXPECT_FALSE(scenario.has("pick"));
  EXPECT_NEAR(x(), atWork, 0.2F);
}

TEST_F(Shade, GoesOnWorkingBesideAPeacefulHero) {
  scenario.teleport("hero", {21, 1});
  scenario.run(300);

  EXPECT_EQ(pose(), "work");
}

TEST_F(Shade, IgnoresAFightThatIsFarAway) {
  startFightAt(35);
  scenario.run(240);

  EXPECT_EQ(scenario.count(leafStarted("flee")), 0);
}

TEST_F(Shade, DropsItsPickOnTheTickAfterAFightBeginsAndComesBackWhenItIsOver) {
  scenario.runUntil(leafStarted("work"));
  const Ticks blow = startFightAt(26);
  scenario.run(30);
  EXPECT_THAT(scenario.ticksOf(leafChange("work", "stopped")), testing::ElementsAre(blow + 1));
  EXPECT_TRUE(scenario.has("pick"));
  EXPECT_EQ(pose(), "flee");

  scenario.run(400);
  EXPECT_LE(x(), 16.1F);
  EXPECT_EQ(scenario.count(leafStarted("flee")), 1);

  scenario.wound("skeleton", 100);
  scenario.runUntil(leafStarted("work"));
  EXPECT_FALSE(scenario.has("pick"));
}

TEST_F(Shade, LeavesItsMealToFlee) {
  scenario.runUntil(leafStarted("eat"));
  const Ticks blow = startFightAt(12);
  scenario.run(60);

  EXPECT_THAT(scenario.ticksOf(leafChange("eat", "stopped")), testing::ElementsAre(blow + 1));
  EXPECT_GT(x(), 19.0F);
}

TEST_F(Shade, CowersWhenItIsCornered) {
  scenario.teleport("shade", {3, 1});
  startFightAt(7);
  scenario.run(300);

  EXPECT_LT(x(), 1.6F);
  EXPECT_EQ(pose(), "cower");
  EXPECT_EQ(scenario.count(leafStarted("cower")), 1);
}

TEST_F(Shade, RunsFromAHeroWhoStrikesItAndNeverStrikesBack) {
  scenario.teleport("hero", {19, 1});
  scenario.tap({Button::Attack});
  scenario.run(180);

  EXPECT_GT(x(), 28.0F);
  EXPECT_THAT(scenario.all<journal::TokenChanged>(), testing::IsEmpty());
}

}  // namespace anabasis
