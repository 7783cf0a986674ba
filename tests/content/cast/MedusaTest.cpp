#include <gtest/gtest.h>

#include "components/health/HealthComponent.hpp"
#include "components/hero/HeroControls.hpp"
#include "content/cast/Meeting.hpp"

namespace anabasis {

TEST(Petrification, HoldsTheHeroForOneAndAHalfSeconds) {
  Meeting meeting{{"medusa", 5}};
  meeting.runUntil(damageBy("gaze"));
  const Vec2 statue = meeting.hero().position();
  EXPECT_TRUE(meeting.hero().appearance().petrified);

  for (int press = 0; press < 45; ++press) {
    meeting.run(1, {Button::Left, Button::Dash, Button::Special});
    meeting.run(1, {Button::Left});
  }
  EXPECT_NEAR(distance(meeting.hero().position(), statue), 0.0F, 0.001F);
  EXPECT_EQ(meeting.simulation().view().hero.javelins, 3);

  meeting.run(1, {Button::Left});
  EXPECT_LT(meeting.hero().position().x, statue.x - 0.01F);
  EXPECT_FALSE(meeting.hero().appearance().petrified);
}

TEST(Petrification, IsBrokenByTheNextHit) {
  Meeting meeting{{"medusa", 5}};
  meeting.runUntil(damageBy("gaze"));
  meeting.run(50);
  ASSERT_TRUE(meeting.hero().appearance().petrified);

  meeting.wound("hero", 10);
  EXPECT_FALSE(meeting.hero().appearance().petrified);
  meeting.run(2, {Button::Left});
  EXPECT_LT(meeting.hero().position().x, 29.99F);
  EXPECT_EQ(meeting.healthOf("hero"), 85);
}

TEST(Petrification, TheHitThatBreaksItKnocksBackAsFarAsAnyOther) {
  const auto thrownBy = [](Meeting& meeting) {
    meeting.hero().get<HealthComponent>().receive({"foe", "test", 10, Facing::Left, 8.0F});
    meeting.run(30);
    return 30.0F - meeting.hero().position().x;
  };
  Meeting stone{{"medusa", 5}};
  stone.runUntil(damageBy("gaze"));
  stone.run(50);
  Meeting flesh{{"medusa", 20}};
  flesh.run(10);

  EXPECT_NEAR(thrownBy(stone), thrownBy(flesh), 0.01F);
}

TEST(Petrification, OutlastsAShorterStun) {
  Meeting meeting{{"medusa", 5}};
  meeting.runUntil(damageBy("gaze"));
  // As a fall on spikes does.
  meeting.hero().get<HeroControls>().stun(18);

  meeting.run(90, {Button::Left});
  EXPECT_NEAR(meeting.hero().position().x, 30.0F, 0.001F);
}

TEST(Petrification, IsAvoidedByFacingAwayOrByTheShield) {
  for (const Facing side : {Facing::Left, Facing::Right}) {
    for (const bool shields : {false, true}) {
      Meeting meeting{{.kind = "medusa", .distance = 5, .side = side}};
      meeting.run(1, meeting.mirrored({shields ? Button::Right : Button::Left}));
      meeting.runUntil(attackEnded("gaze"), shields ? InputFrame{Button::Shield} : InputFrame{});

      EXPECT_EQ(meeting.healthOf("hero"), 100);
      EXPECT_FALSE(meeting.hero().appearance().petrified);
    }
  }
}

TEST(Petrification, ReachesTheWholeOfTheGazesRange) {
  Meeting meeting{{"medusa", 7}};
  const Ticks strike = meeting.runUntil(strikeOf("gaze"));

  EXPECT_EQ(meeting.ticksOf(damageBy("gaze")), std::vector{strike});
}

TEST(BoundedPlatformWanderTaskTest, RoamsBothWaysWithinTwoTilesOfItsPost) {
  Meeting meeting{{"medusa", 20}};
  float least = 50.0F;
  float most = 50.0F;
  while (meeting.now() < 5 * 60 * ticksPerSecond) {
    meeting.run(1);
    least = std::min(least, meeting.creature().position().x);
    most = std::max(most, meeting.creature().position().x);
  }

  EXPECT_NEAR(least, 48.25F, 0.26F);
  EXPECT_NEAR(most, 51.75F, 0.26F);
}

TEST(BoundedPlatformWanderTaskTest, KeepsItsPostHoweverOftenItRestarts) {
  Meeting meeting{{.kind = "medusa", .distance = 10, .settings = {.invulnerable = true}}};
  for (int visit = 0; visit < 60; ++visit) {
    meeting.teleport("hero", {36, 1});
    meeting.run(1);
    ASSERT_NE(meeting.taskOf("medusa"), "wander");
    meeting.teleport("hero", {5, 1});
    meeting.run(240);
    ASSERT_EQ(meeting.taskOf("medusa"), "wander");
    ASSERT_NEAR(meeting.creature().position().x, 40.0F, 2.01F);
  }
}

TEST(BoundedPlatformWanderTaskTest, StaysOnAPlatformNarrowerThanItsRadius) {
  Scenario scenario{"....................", "....................", "...............G....",
                    "..............===...", ".@..................", "####################"};
  while (scenario.now() < 60 * ticksPerSecond) {
    scenario.run(1);
    ASSERT_NEAR(scenario.entity("medusa").position().y, 3.0F, 0.001F);
    ASSERT_NEAR(scenario.entity("medusa").position().x, 15.5F, 1.0F);
  }
}

}  // namespace anabasis
