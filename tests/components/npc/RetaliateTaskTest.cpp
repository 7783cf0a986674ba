#include <gmock/gmock.h>

#include "content/cast/Meeting.hpp"

namespace anabasis {

TEST(RetaliateTaskTest, NeverAttacksUnprovoked) {
  for (const char* kind : {"wizard", "satyr"}) {
    Meeting meeting{{kind}};
    meeting.run(1200);
    EXPECT_THAT(meeting.all<journal::AttackChanged>(), testing::IsEmpty()) << kind;
  }
}

TEST(RetaliateTaskTest, AttacksAtTenWithinSixTilesAndNoFarther) {
  for (const char* kind : {"wizard", "satyr"}) {
    for (const Facing side : {Facing::Left, Facing::Right}) {
      Meeting near{{.kind = kind, .distance = 6, .side = side}};
      near.wound(kind, 1);
      near.run(1);
      EXPECT_EQ(near.taskOf(kind), "retaliate");
      EXPECT_EQ(near.all<journal::TaskChanged>().at(0).priority, 10);
      EXPECT_EQ(near.count(tokenChange("locked")), 1);

      Meeting far{{.kind = kind, .distance = 6.05F, .side = side}};
      far.wound(kind, 1);
      far.runOnTheSpot(400);
      EXPECT_EQ(far.taskOf(kind), "wander");
      EXPECT_THAT(far.all<journal::AttackChanged>(), testing::IsEmpty()) << kind;
    }
  }
}

TEST(RetaliateTaskTest, AnNpcHitInMidTalkAttacksOnTheNextTick) {
  for (const auto& [kind, attack] : {std::pair{"wizard", Name{"potion"}}, {"satyr", "headbutt"}}) {
    Meeting meeting{{kind}};
    meeting.run(60);
    ASSERT_EQ(meeting.taskOf(kind), "standStill");

    const Ticks struck = meeting.runUntil(damageBy("spear"), {Button::Attack});
    EXPECT_EQ(meeting.runUntil(windupOf(attack)), struck + 1);
  }
}

TEST(RetaliateTaskTest, TheWizardTalksAndWandersAgainAfterHisThrow) {
  Meeting meeting{{"wizard"}};
  meeting.wound("wizard", 1);
  meeting.runUntil(attackEnded("potion"));
  EXPECT_EQ(meeting.taskOf("wizard"), "standStill");

  meeting.run(20, {Button::Left});
  EXPECT_EQ(meeting.taskOf("wizard"), "wander");
}

TEST(RetaliateTaskTest, AThrowThatWaitsForATokenIsNotSpent) {
  Scenario scenario{
      Layout{.spawns = {spawn("hero", 30), spawn("ranged_skeleton", 24), spawn("wizard", 33)}}};
  scenario.runUntil(windupOf("arrow"));
  scenario.wound("wizard", 1);

  const Ticks released = scenario.runUntil(attackEnded("arrow"));
  EXPECT_EQ(scenario.taskOf("wizard"), "retaliate");
  EXPECT_EQ(scenario.count(windupOf("potion")), 0);
  EXPECT_NEAR(scenario.runUntil(windupOf("potion")), released + 42, 1);
}

TEST(RetaliateTaskTest, ThePhilosopherNeverFights) {
  Meeting meeting{{"philosopher"}};
  meeting.runUntil(damageBy("spear"), {Button::Attack});
  meeting.run(600);

  EXPECT_EQ(meeting.taskOf("philosopher"), "standStill");
  EXPECT_THAT(meeting.all<journal::AttackChanged>(), testing::IsEmpty());
}

}  // namespace anabasis
