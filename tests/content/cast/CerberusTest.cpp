#include <gmock/gmock.h>

#include "content/cast/Meeting.hpp"

namespace anabasis {

TEST(Cerberus, BitesLowThenMiddleThenHighAndStartsAgain) {
  Meeting meeting{{.kind = "cerberus", .distance = 3, .settings = {.invulnerable = true}}};
  std::vector<Name> clips;
  std::vector<float> heights;
  for (int bite = 0; bite < 4; ++bite) {
    meeting.runUntil(windupOf("bite"));
    const Appearance look = meeting.creature().appearance();
    clips.push_back(look.pose.clip);
    heights.push_back(look.warnings.at(0).from.y - 1.0F);
  }

  EXPECT_EQ(clips, (std::vector<Name>{"maulLow.windup", "maulMid.windup", "maulHigh.windup",
                                      "maulLow.windup"}));
  EXPECT_THAT(heights, testing::Pointwise(testing::FloatNear(0.001F), {0.0F, 0.9F, 2.1F, 0.0F}));
}

TEST(Cerberus, RunsNoTaskOnceTheHeroIsOutOfRange) {
  Meeting meeting{{"cerberus", 3}};
  meeting.runUntil(attackEnded("bite"));
  meeting.regroup();
  meeting.run(1);
  ASSERT_EQ(meeting.taskOf("cerberus"), "melee");

  meeting.teleport("hero", {28.9F, 1});
  meeting.run(1);
  EXPECT_EQ(meeting.taskOf("cerberus"), "");
  meeting.run(600);
  EXPECT_EQ(meeting.count(windupOf("bite")), 1);
}

TEST(Cerberus, NeverLeavesHisChain) {
  Meeting meeting{{.kind = "cerberus", .distance = 3, .settings = {.invulnerable = true}}};
  while (meeting.healthOf("cerberus") > 100 && meeting.now() < 600) {
    meeting.tap({Button::Attack});
  }
  meeting.run(120, {Button::Left});

  EXPECT_LE(meeting.healthOf("cerberus"), 100);
  EXPECT_NEAR(meeting.creature().position().x, 33.0F, 0.001F);
  EXPECT_EQ(meeting.creature().appearance().chainedTo, (Vec2{35.5F, 1.0F}));
}

TEST(Cerberus, CannotBeSpearedFromBeyondHisBite) {
  Meeting meeting{{"cerberus", 4.02F}};
  for (int press = 0; press < 60; ++press) {
    meeting.tap({Button::Attack});
  }

  EXPECT_EQ(meeting.healthOf("cerberus"), 250);
}

}  // namespace anabasis
