#include <gtest/gtest.h>

#include "content/cast/Meeting.hpp"

namespace anabasis {

TEST(Centaur, RearsAndDoesNotShootWithinTwoTiles) {
  for (const Facing side : {Facing::Left, Facing::Right}) {
    Meeting meeting{{.kind = "centaur", .distance = 2, .side = side}};
    meeting.runUntil(attackEnded("charge"));
    meeting.runOnTheSpot(290);

    EXPECT_EQ(meeting.taskOf("centaur"), "melee");
    EXPECT_EQ(meeting.creature().appearance().pose.clip, Name{"rear"});
    EXPECT_EQ(meeting.count(windupOf("arrow")), 0);
    EXPECT_EQ(meeting.healthOf("hero"), 90);
  }
}

TEST(Centaur, ShootsAgainJustBeyondTwoTiles) {
  Meeting meeting{{"centaur", 2.05F}};
  meeting.runUntil(attackEnded("charge"));
  meeting.runOnTheSpot(120);

  EXPECT_EQ(meeting.taskOf("centaur"), "ranged");
  EXPECT_EQ(meeting.count(damageBy("arrow")), 1);
}

TEST(Centaur, EndsTheOpeningWithItsNextCharge) {
  Meeting meeting{{"centaur", 1.5F}};
  const Ticks ended = meeting.runUntil(attackEnded("charge"));
  meeting.regroup();

  EXPECT_EQ(meeting.runUntil(windupOf("charge")), ended + 300);
}

}  // namespace anabasis
