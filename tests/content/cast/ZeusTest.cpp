#include <gmock/gmock.h>

#include "components/combat/AttackerComponent.hpp"
#include "content/cast/Meeting.hpp"

namespace anabasis {

TEST(Zeus, ChangesPhaseAtTwoThirdsAndOneThirdOfHisHealth) {
  Meeting meeting{{"zeus", 20}};
  const auto phaseAt = [&](int health) {
    meeting.wound("zeus", meeting.healthOf("zeus") - health);
    return meeting.creature().get<AttackerComponent>().bossPhase();
  };

  EXPECT_EQ(phaseAt(331), 0);
  EXPECT_EQ(phaseAt(330), 1);
  EXPECT_EQ(phaseAt(166), 1);
  EXPECT_EQ(phaseAt(165), 2);
}

TEST(Zeus, MarksOneBoltThenThreeThenFiveUnderTheSameTask) {
  Meeting meeting{{.kind = "zeus", .distance = 6, .settings = {.invulnerable = true}}};
  for (const std::vector<float>& expected : std::vector<std::vector<float>>{
           {30.0F}, {33.5F, 30.0F, 26.5F}, {30.0F, 32.5F, 27.5F, 35.0F, 25.0F}}) {
    meeting.runUntil(windupOf("lightning"));
    std::vector<float> marks;
    for (const Warning& warning : meeting.creature().appearance().warnings) {
      marks.push_back(warning.to.x);
    }
    EXPECT_THAT(marks, testing::Pointwise(testing::FloatNear(0.01F), expected));
    meeting.wound("zeus", 170);
  }

  EXPECT_EQ(meeting.all<journal::TaskChanged>().size(), 1U);
}

TEST(Zeus, CutsThenLungesThenSlams) {
  Meeting meeting{{.kind = "zeus", .distance = 2, .settings = {.invulnerable = true}}};
  for (const Name& clip : {Name{"blade.windup"}, {"bladeLunge.windup"}, {"bladeSlam.windup"}}) {
    meeting.runUntil(windupOf("sword"));
    EXPECT_EQ(meeting.creature().appearance().pose.clip, clip);
    meeting.wound("zeus", 170);
  }
}

TEST(Zeus, FinishesAnAttackAndItsCooldownAcrossAChangeOfPhase) {
  Meeting meeting{{.kind = "zeus", .distance = 6, .settings = {.invulnerable = true}}};
  meeting.runUntil(windupOf("lightning"));
  meeting.wound("zeus", 200);
  const Ticks ended = meeting.runUntil(attackEnded("lightning"));

  EXPECT_EQ(meeting.runUntil(windupOf("lightning")), ended + 180 + 15);
}

TEST(Zeus, LeavesHisMarksStillForHalfASecond) {
  Meeting meeting{{"zeus", 6}};
  meeting.runUntil(windupOf("lightning"));
  meeting.run(30);
  meeting.run(29, {Button::Left});

  EXPECT_NEAR(meeting.creature().appearance().warnings.at(0).to.x, 30.0F, 0.001F);
}

TEST(Zeus, BeatsAHeroWhoOnlyTradesBlows) {
  Meeting meeting{{"zeus", 6}};
  while (meeting.healthOf("hero") > 0 && meeting.healthOf("zeus") > 0 && meeting.now() < 3600) {
    const float gap = meeting.creature().position().x - meeting.hero().position().x;
    InputFrame buttons;
    buttons.set(gap > 0 ? Button::Right : Button::Left,
                std::abs(gap) > 2.3F || gap * sign(meeting.hero().facing()) < 0);
    buttons.set(Button::Attack, std::abs(gap) < 2.6F && meeting.now() % 2 == 0);
    meeting.run(1, buttons);
  }

  EXPECT_EQ(meeting.healthOf("hero"), 0);
  EXPECT_GE(meeting.count(damageBy("lightning")), 2);
}

TEST(Zeus, ShowsHisBarFromFirstSightUntilHeIsGone) {
  Meeting meeting{{"zeus", 25}};
  meeting.run(1);
  EXPECT_FALSE(meeting.simulation().view().boss);

  meeting.teleport("hero", {45, 1});
  meeting.wound("zeus", 20);
  meeting.run(1);
  const BossView bar = meeting.simulation().view().boss.value_or(BossView{});
  EXPECT_EQ(bar.title, "Zeus");
  EXPECT_EQ(bar.health, 480);

  meeting.wound("zeus", 480);
  meeting.run(180);
  EXPECT_FALSE(meeting.simulation().view().boss);
}

}  // namespace anabasis
