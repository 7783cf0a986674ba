#include <gtest/gtest.h>

#include "components/movement/PhysicsComponent.hpp"
#include "support/Scenario.hpp"

namespace anabasis {
namespace {

bool heroIsGrounded(const Scenario& scenario) {
  return scenario.hero().get<PhysicsComponent>().isGrounded();
}

struct JumpPeak {
  float height = 0.0F;
  Ticks ticks = 0;
};

/// Holds the key for `heldTicks`, and measures from where he stands.
JumpPeak jumpAndMeasure(Scenario& scenario, Ticks heldTicks) {
  const float floor = scenario.hero().position().y;
  JumpPeak peak;
  for (Ticks tick = 0; tick < 60; ++tick) {
    scenario.run(1, tick < heldTicks ? InputFrame{Button::Jump} : InputFrame{});
    if (scenario.hero().position().y - floor > peak.height) {
      peak = {scenario.hero().position().y - floor, tick + 1};
    }
  }
  return peak;
}

JumpPeak peakOfAJump(Ticks heldTicks) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 5)}}};
  return jumpAndMeasure(scenario, heldTicks);
}

}  // namespace

TEST(HeroJump, ATapRisesOneTile) {
  EXPECT_NEAR(peakOfAJump(1).height, 1.0F, 0.02F);
  EXPECT_NEAR(peakOfAJump(2).height, 1.0F, 0.02F);
}

TEST(HeroJump, AHeldJumpPeaksAtThreeAndAHalfTilesAfterJustOverAThirdOfASecond) {
  const JumpPeak peak = peakOfAJump(60);

  EXPECT_NEAR(peak.height, 3.5F, 0.03F);
  EXPECT_NEAR(toSeconds(peak.ticks), 0.36F, 0.02F);
}

TEST(HeroJump, ALongerHoldNeverJumpsLower) {
  for (Ticks held = 2; held < 25; ++held) {
    EXPECT_GE(peakOfAJump(held).height, peakOfAJump(held - 1).height - 0.01F) << held;
  }
}

TEST(HeroJump, GravityIsHalvedNearThePeak) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 5)}}};
  const auto slowingAt = [&](Ticks tick) {
    scenario.run(tick - scenario.now(), {Button::Jump});
    const float before = scenario.hero().get<PhysicsComponent>().velocity().y;
    scenario.run(1, {Button::Jump});
    return before - scenario.hero().get<PhysicsComponent>().velocity().y;
  };

  const float early = slowingAt(5);

  EXPECT_NEAR(slowingAt(21), early / 2, 0.001F);
}

TEST(HeroJump, HoldingTheKeyDoesNotJumpAgain) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 5)}}};

  scenario.run(60, {Button::Jump});
  for (Ticks tick = 0; tick < 60; ++tick) {
    scenario.run(1, {Button::Jump});
    ASSERT_TRUE(heroIsGrounded(scenario));
  }
}

TEST(HeroJump, CoyoteTimeLastsSixTicks) {
  const auto jumpsOnAirborneTick = [](Ticks tick) {
    Scenario scenario{"..........", "..@.......", "####......",
                      "..........", "..........", ".........."};
    while (heroIsGrounded(scenario)) {
      scenario.run(1, {Button::Right});
    }
    scenario.run(tick - 1, {Button::Right});
    return jumpAndMeasure(scenario, 30).height > 3.0F;
  };

  EXPECT_TRUE(jumpsOnAirborneTick(1));
  EXPECT_TRUE(jumpsOnAirborneTick(6));
  EXPECT_FALSE(jumpsOnAirborneTick(7));
}

TEST(HeroJump, APressUpToSixTicksBeforeLandingIsRemembered) {
  const Layout falling{.spawns = {spawn("hero", 5, 6)}};
  Scenario rehearsal{falling};
  while (!heroIsGrounded(rehearsal)) {
    rehearsal.run(1);
  }
  const auto jumpsIfPressedEarlyBy = [&](Ticks ticks) {
    Scenario scenario{falling};
    scenario.run(rehearsal.now() - ticks);
    scenario.run(ticks + 10, {Button::Jump});
    return !heroIsGrounded(scenario);
  };

  EXPECT_TRUE(jumpsIfPressedEarlyBy(1));
  EXPECT_TRUE(jumpsIfPressedEarlyBy(6));
  EXPECT_FALSE(jumpsIfPressedEarlyBy(7));
}

TEST(HeroJump, SlidesPastACeilingCornerByUpToThreeTenthsOfATile) {
  const auto peakWithOverlap = [](float overlap, float side) {
    std::vector<std::string> map = hall(20);
    map[9].replace(8, 4, "####");
    Scenario scenario{Layout{.map = map, .spawns = {spawn("hero", 10 + side * (2.35F - overlap))}}};
    return jumpAndMeasure(scenario, 60).height;
  };

  for (const float side : {-1.0F, 1.0F}) {
    EXPECT_NEAR(peakWithOverlap(0.05F, side), 3.5F, 0.03F);
    EXPECT_NEAR(peakWithOverlap(0.29F, side), 3.5F, 0.03F);
    EXPECT_NEAR(peakWithOverlap(0.35F, side), 1.2F, 0.03F);
  }
}

TEST(HeroJump, RisesAsHighWhilePushingAgainstAWall) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 1.4F)}}};
  scenario.run(10, {Button::Left});

  scenario.run(22, {Button::Left, Button::Jump});

  EXPECT_NEAR(scenario.hero().position().y, 4.5F, 0.03F);
}

TEST(HeroDash, CoversFourLevelTilesInElevenTicks) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 5, 8)}}};

  scenario.run(11, {Button::Dash});
  EXPECT_NEAR(scenario.hero().position().x, 9.0F, 0.01F);
  EXPECT_NEAR(scenario.hero().position().y, 8.0F, 0.001F);

  scenario.run(30);
  EXPECT_NEAR(scenario.hero().position().x, 9.0F, 0.01F);
}

TEST(HeroDash, IsReadyAgainHalfASecondAfterItEnds) {
  const auto dashesAgainAfter = [](Ticks rest) {
    Scenario scenario{Layout{.spawns = {spawn("hero", 5)}}};
    scenario.run(11, {Button::Dash});
    scenario.run(rest);
    scenario.run(11, {Button::Dash});
    return scenario.hero().position().x > 12.9F;
  };

  EXPECT_FALSE(dashesAgainAfter(29));
  EXPECT_TRUE(dashesAgainAfter(30));
}

TEST(HeroDash, ThereIsOneForEachJump) {
  Scenario scenario{Layout{.map = hall(30, 60), .spawns = {spawn("hero", 5, 50)}}};
  scenario.run(11, {Button::Dash});
  scenario.run(40);

  scenario.run(11, {Button::Dash});
  EXPECT_NEAR(scenario.hero().position().x, 9.0F, 0.01F);

  scenario.run(180);
  scenario.run(11, {Button::Dash});
  EXPECT_NEAR(scenario.hero().position().x, 13.0F, 0.01F);
}

TEST(HeroDash, PassesThroughAChargingMinotaurButNotThroughAWall) {
  Scenario scenario{Layout{.map = hall(24), .spawns = {spawn("hero", 12), spawn("minotaur", 20)}}};
  scenario.runUntil(strikeOf("charge"));
  while (scenario.entity("minotaur").position().x > 15) {
    scenario.run(1);
  }

  scenario.run(11, {Button::Dash});
  EXPECT_LT(scenario.entity("minotaur").position().x, scenario.hero().position().x);
  EXPECT_EQ(scenario.healthOf("hero"), 100);

  scenario.teleport("hero", {21, 1});
  scenario.run(30);
  scenario.run(11, {Button::Dash});
  EXPECT_NEAR(scenario.hero().bounds().max.x, 23.0F, 0.02F);
}

}  // namespace anabasis
