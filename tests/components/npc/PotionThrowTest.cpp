#include <gtest/gtest.h>

#include "content/cast/Meeting.hpp"

namespace anabasis {
namespace {

/// Runs through the tick on which the potion leaves the Wizard.
void awaitThePotion(Meeting& meeting) {
  meeting.wound("wizard", 1);
  meeting.runUntil(strikeOf("potion"));
}

}  // namespace

TEST(PotionThrow, SpinsInAnArcFromAboveHisHead) {
  Meeting meeting{{"wizard", 5}};
  awaitThePotion(meeting);
  const Vec2 start = meeting.entity("potion").centre();
  EXPECT_NEAR(start.x, 35.0F, 0.01F);
  EXPECT_GT(start.y, meeting.creature().bounds().max.y);

  meeting.run(14);
  EXPECT_NEAR(meeting.entity("potion").centre().y, start.y + 0.87F, 0.02F);
  EXPECT_NEAR(meeting.entity("potion").appearance().rotation, 3.5F, 0.01F);
}

TEST(PotionThrow, SplashesOnceAndTheSplashDoesNoHarm) {
  Meeting meeting{{"wizard", 5}};
  awaitThePotion(meeting);
  meeting.teleport("hero", {20, 1});
  meeting.run(43);
  EXPECT_FALSE(meeting.has("potion"));
  EXPECT_NEAR(distance(meeting.entity("splash").position(), {30, 1}), 0.0F, 0.05F);

  meeting.teleport("hero", {30, 1});
  meeting.run(36);
  EXPECT_FALSE(meeting.has("splash"));
  meeting.run(300);
  EXPECT_EQ(meeting.healthOf("hero"), 100);
}

TEST(PotionThrow, PoisonsWithinOneAndAHalfTilesAndNoFarther) {
  const auto poisonsAt = [](float gap, Facing side) {
    Meeting meeting{{.kind = "wizard", .distance = 5, .side = side}};
    awaitThePotion(meeting);
    meeting.teleport("hero", {30 - sign(side) * (gap + meeting.hero().size().x / 2), 1});
    meeting.run(60);
    return meeting.hero().appearance().poisoned;
  };

  for (const Facing side : {Facing::Left, Facing::Right}) {
    EXPECT_TRUE(poisonsAt(1.48F, side));
    EXPECT_FALSE(poisonsAt(1.53F, side));
  }
}

TEST(PotionThrow, AShieldFacingEitherWayKeepsThePoisonOff) {
  for (const Button facing : {Button::Left, Button::Right}) {
    Meeting meeting{{"wizard", 5}};
    awaitThePotion(meeting);
    meeting.run(1, {facing});
    meeting.run(50, {Button::Shield});

    EXPECT_TRUE(meeting.has("splash"));
    EXPECT_FALSE(meeting.hero().appearance().poisoned);
  }
}

TEST(PotionThrow, TheAegisKeepsThePoisonOff) {
  Meeting meeting{{.kind = "wizard", .distance = 5}, {.belongings = {.owned = {{"aegis", 1}}}}};
  awaitThePotion(meeting);
  meeting.run(50, {Button::Item});

  EXPECT_TRUE(meeting.has("splash"));
  EXPECT_FALSE(meeting.hero().appearance().poisoned);
}

TEST(PotionThrow, APotionInTheAirOutlivesItsThrower) {
  Meeting meeting{{"wizard", 5}};
  awaitThePotion(meeting);
  meeting.wound("wizard", 49);
  meeting.runUntil(damageBy("poison"));

  EXPECT_FALSE(meeting.has("wizard"));
  EXPECT_EQ(meeting.all<journal::Damaged>().back().source, Name{"wizard-1"});
}

}  // namespace anabasis
