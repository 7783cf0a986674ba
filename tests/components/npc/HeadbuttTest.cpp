#include <gtest/gtest.h>

#include "components/health/HealthComponent.hpp"
#include "content/cast/Meeting.hpp"

namespace anabasis {
namespace {

/// A platform from x = 30 to 35, four tiles above the floor, with the Satyr in the middle.
Layout satyrsPerch(Vec2 hero) {
  std::vector<std::string> map = hall();
  map[9].replace(30, 5, "=====");
  return {.map = map, .spawns = {spawn("hero", hero.x, hero.y), spawn("satyr", 32.5F, 5)}};
}

}  // namespace

TEST(Headbutt, LowersHisHeadChargesRecoversAndRests) {
  Meeting meeting{{"satyr", 3}};
  meeting.wound("satyr", 1);

  const Ticks lowered = meeting.runUntil(windupOf("headbutt"));
  meeting.run(29);
  EXPECT_NEAR(meeting.creature().position().x, 33.0F, 0.001F);
  EXPECT_EQ(meeting.runUntil(strikeOf("headbutt")), lowered + 30);
  const Ticks hit = meeting.runUntil(damageBy("headbutt"));
  EXPECT_EQ(meeting.runUntil(attackEnded("headbutt")), hit + 24);
  EXPECT_EQ(meeting.runUntil(windupOf("headbutt")), hit + 24 + 90);
}

TEST(Headbutt, DealsTenKnocksBackAndStopsThere) {
  for (const Facing side : {Facing::Left, Facing::Right}) {
    Meeting meeting{{.kind = "satyr", .distance = 3, .side = side}};
    meeting.wound("satyr", 1);
    meeting.runUntil(damageBy("headbutt"));
    const float contact = meeting.creature().position().x;
    meeting.run(60);

    EXPECT_EQ(meeting.healthOf("hero"), 90);
    EXPECT_GT((30.0F - meeting.hero().position().x) * sign(side), 1.5F);
    EXPECT_NEAR(meeting.creature().position().x, contact, 0.001F);
  }
}

TEST(Headbutt, AMissEndsTwoTilesPastWhereTheHeroStood) {
  Meeting meeting{{"satyr", 3}};
  meeting.wound("satyr", 1);
  meeting.runUntil(strikeOf("headbutt"));
  meeting.runUntil(attackEnded("headbutt"), {Button::Jump});

  EXPECT_EQ(meeting.healthOf("hero"), 100);
  EXPECT_NEAR(meeting.creature().position().x, 27.9F, 0.1F);
}

TEST(Headbutt, ALedgeEndsTheRun) {
  for (const float side : {-1.0F, 1.0F}) {
    Scenario scenario{satyrsPerch({32.5F + side * 4, 1})};
    scenario.wound("satyr", 1);
    const Ticks strike = scenario.runUntil(strikeOf("headbutt"));
    EXPECT_EQ(scenario.runUntil(attackEnded("headbutt")), strike + 11 + 24);
    EXPECT_NEAR(distance(scenario.entity("satyr").position(), {32.5F + side * 2, 5}), 0, 0.1F);

    scenario.run(600);
    EXPECT_EQ(scenario.count(strikeOf("headbutt")), 4);
    EXPECT_NEAR(scenario.entity("satyr").position().y, 5.0F, 0.001F);
  }
}

TEST(Headbutt, NoBlowPushesHimOffHisPlatform) {
  for (const Facing push : {Facing::Left, Facing::Right}) {
    Scenario scenario{satyrsPerch({5, 1})};
    for (int blow = 0; blow < 40; ++blow) {
      scenario.entity("satyr").get<HealthComponent>().receive({"hero", "test", 1, push, 10.0F});
      scenario.run(8);
    }

    EXPECT_NEAR(distance(scenario.entity("satyr").position(), {32.5F + sign(push) * 2, 5}), 0,
                0.15F);
  }
}

}  // namespace anabasis
