#include <gmock/gmock.h>

#include "components/hero/PoisonEffectComponent.hpp"
#include "content/cast/Meeting.hpp"

namespace anabasis {

/// The Wizard's potion has just smashed on the hero.
class PoisonEffectComponentTest : public testing::Test {
 protected:
  PoisonEffectComponentTest() {
    meeting.wound("wizard", 1);
    while (!meeting.hero().appearance().poisoned && meeting.now() < 120) {
      meeting.run(1);
    }
    smashed = meeting.now() - 1;
  }

  /// Counted from the smash.
  std::vector<Ticks> pulses() const {
    std::vector<Ticks> ticks = meeting.ticksOf(damageBy("poison"));
    for (Ticks& tick : ticks) {
      tick -= smashed;
    }
    return ticks;
  }

  Meeting meeting{{.kind = "wizard", .distance = 4, .settings = {.respawns = true}}};
  Ticks smashed = 0;
};

TEST_F(PoisonEffectComponentTest, DealsFiveAtTwoFourSixEightAndTenSeconds) {
  meeting.run(1200);

  EXPECT_EQ(pulses(), (std::vector{120, 240, 360, 480, 600}));
  EXPECT_THAT(amountsDealt(meeting, "poison"), testing::Each(5));
  EXPECT_EQ(meeting.healthOf("hero"), 75);
}

TEST_F(PoisonEffectComponentTest, DealsNothingBeforeTheFirstPulse) {
  meeting.run(119);

  EXPECT_EQ(meeting.healthOf("hero"), 100);
}

TEST_F(PoisonEffectComponentTest, ShowsItsIconUntilTheLastPulse) {
  meeting.run(599);
  EXPECT_TRUE(meeting.hero().appearance().poisoned);
  meeting.run(1);
  EXPECT_FALSE(meeting.hero().appearance().poisoned);
}

TEST_F(PoisonEffectComponentTest, ASecondPotionRestartsItAndNeverStacks) {
  meeting.run(480 - meeting.now());
  meeting.regroup();
  meeting.wound("wizard", 1);
  meeting.run(1200);

  // The second potion smashes 480 ticks after the first, just after that tick's pulse.
  EXPECT_EQ(pulses(), (std::vector{120, 240, 360, 480, 600, 720, 840, 960, 1080}));
  EXPECT_EQ(meeting.healthOf("hero"), 55);
}

TEST_F(PoisonEffectComponentTest, ARestartWaitsAWholeIntervalAgain) {
  meeting.run(199);
  meeting.hero().get<PoisonEffectComponent>().apply({5, 120, 5}, "wizard-1");
  meeting.run(1200);

  EXPECT_EQ(pulses(), (std::vector{120, 320, 440, 560, 680, 800}));
}

TEST_F(PoisonEffectComponentTest, StandsStillWhileFramesAreDrawnAndNoTickRuns) {
  meeting.run(118);
  for (int frame = 0; frame < 1200; ++frame) {
    const HeroView paused = meeting.simulation().view().hero;
    ASSERT_EQ(paused.health, 100);
    ASSERT_EQ(paused.effects.at(0).ticksLeft, 481);
  }

  meeting.run(2);
  EXPECT_EQ(pulses(), std::vector{120});
}

TEST_F(PoisonEffectComponentTest, IgnoresTheSafetyAfterAHit) {
  meeting.run(110);
  meeting.wound("hero", 10);
  meeting.run(10);

  EXPECT_EQ(meeting.healthOf("hero"), 85);
}

TEST_F(PoisonEffectComponentTest, GrantsNoSafetyAndDoesNotKnockBack) {
  meeting.run(125);
  EXPECT_NEAR(distance(meeting.hero().position(), {30, 1}), 0.0F, 0.001F);

  meeting.wound("hero", 10);
  EXPECT_EQ(meeting.healthOf("hero"), 85);
}

TEST_F(PoisonEffectComponentTest, CanKillAndDoesNotOutliveTheHero) {
  meeting.wound("hero", 95);
  EXPECT_EQ(meeting.runUntil(deathOf("hero")), smashed + 120);

  meeting.run(900);
  EXPECT_EQ(meeting.healthOf("hero"), 100);
}

}  // namespace anabasis
