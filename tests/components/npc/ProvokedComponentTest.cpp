#include <gtest/gtest.h>

#include "components/health/HealthComponent.hpp"
#include "components/npc/ProvokedComponent.hpp"
#include "content/cast/Meeting.hpp"

namespace anabasis {

TEST(ProvokedComponentTest, IsProvokedByAHit) {
  Meeting meeting{{"wizard"}};
  meeting.run(60);
  EXPECT_FALSE(meeting.creature().appearance().provoked);

  meeting.runUntil(damageBy("spear"), {Button::Attack});
  EXPECT_TRUE(meeting.creature().appearance().provoked);
}

TEST(ProvokedComponentTest, IsNotProvokedByHealing) {
  Meeting meeting{{"wizard", 20}};
  meeting.wound("wizard", 20);
  meeting.run(480);

  meeting.creature().get<HealthComponent>().heal(10);
  meeting.run(1);
  EXPECT_EQ(meeting.healthOf("wizard"), 40);
  EXPECT_FALSE(meeting.creature().get<ProvokedComponent>().isProvoked());
}

TEST(ProvokedComponentTest, CalmsEightSecondsAfterTheLastHit) {
  for (const char* kind : {"wizard", "satyr"}) {
    Meeting meeting{{kind, 20}};
    meeting.wound(kind, 1);
    meeting.run(300);
    meeting.wound(kind, 1);

    meeting.run(479);
    EXPECT_TRUE(meeting.creature().get<ProvokedComponent>().isProvoked()) << kind;
    meeting.run(1);
    EXPECT_FALSE(meeting.creature().get<ProvokedComponent>().isProvoked()) << kind;
  }
}

TEST(ProvokedComponentTest, AllowsTheWizardOneThrowHoweverOftenHeIsHitAndAnotherAfterCalming) {
  Meeting meeting{{"wizard"}};
  for (int hit = 0; hit < 10; ++hit) {
    meeting.wound("wizard", 1);
    meeting.run(120);
  }
  meeting.run(360);
  EXPECT_EQ(meeting.ticksOf(windupOf("potion")), std::vector{0});

  meeting.wound("wizard", 1);
  meeting.run(600);
  EXPECT_EQ(meeting.ticksOf(windupOf("potion")), (std::vector{0, 1560}));
}

TEST(ProvokedComponentTest, AllowsTheSatyrRepeatedAttacksUntilHeCalms) {
  Meeting meeting{{.kind = "satyr", .distance = 0.5F, .settings = {.invulnerable = true}}};
  meeting.wound("satyr", 1);
  meeting.runOnTheSpot(1200);

  EXPECT_EQ(meeting.ticksOf(windupOf("headbutt")), (std::vector{0, 144, 288, 432}));
  EXPECT_EQ(meeting.all<journal::TaskChanged>().at(1).tick, 480);
  EXPECT_EQ(meeting.taskOf("satyr"), "standStill");
}

}  // namespace anabasis
