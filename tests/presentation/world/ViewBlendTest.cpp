#include <gtest/gtest.h>

#include "presentation/world/ViewBlend.hpp"

namespace anabasis {
namespace {

/// A view in which everything that moves steadily has come as far as `part`.
View viewAsFarAs(float part) {
  View view{.boss = BossView{.progress = part}};
  ActorView& actor = view.actors.emplace_back();
  actor.previousPosition = {part - 0.5F, 0.0F};
  actor.position = {part, 0.0F};
  Appearance& looks = actor.appearance;
  looks.pose = {"sword", part};
  looks.overlay = {"thrust", part};
  looks.rotation = part;
  looks.aimAt = Vec2{part, 0.0F};
  looks.fixture = {.timeLeft = part, .floodLevel = part};
  looks.warnings = {{.from = {part, 0.0F}, .to = {part, 0.0F}, .progress = part}};
  return view;
}

TEST(ViewBlend, AnotherViewOfTheLatestTickStillBlendsFromTheOneBefore) {
  ViewBlend views{viewAsFarAs(0.25F)};
  views.observe(viewAsFarAs(0.75F));
  views.replaceLatest(viewAsFarAs(0.75F));
  views.blend(0.5F);

  EXPECT_FLOAT_EQ(views.shown().actors.front().appearance.rotation, 0.5F);
}

TEST(ViewBlend, ShowsEverythingThatMovesBetweenTheLastTwoTicks) {
  ViewBlend views{viewAsFarAs(0.25F)};
  views.observe(viewAsFarAs(0.75F));
  for (const float alpha : {0.0F, 0.25F, 0.5F, 1.0F}) {
    views.blend(alpha);
    const ActorView& actor = views.shown().actors.front();
    const Appearance& looks = actor.appearance;
    const Warning& warning = looks.warnings.front();
    for (const float part :
         {actor.position.x, *looks.pose.progress, *looks.overlay.progress, looks.rotation,
          looks.aimAt->x, *looks.fixture.timeLeft, *looks.fixture.floodLevel, warning.from.x,
          warning.to.x, warning.progress, views.shown().boss->progress}) {
      EXPECT_FLOAT_EQ(part, 0.25F + 0.5F * alpha);
    }
    EXPECT_EQ(views.latest().actors.front().position.x, 0.75F);
  }
}

TEST(ViewBlend, DoesNotRunBackThroughWhatHasBegunAgainOrTheLongWayRound) {
  View before = viewAsFarAs(0.75F);
  View latest = viewAsFarAs(0.25F);
  before.actors.front().appearance.rotation = 3.0F;
  latest.actors.front().appearance.rotation = -3.0F;
  latest.actors.front().appearance.overlay = {"throw", 1.0F};
  latest.actors.front().appearance.aimAt = Vec2{20.0F, 0.0F};
  ViewBlend views{before};
  views.observe(latest);
  views.blend(0.5F);

  const Appearance& looks = views.shown().actors.front().appearance;
  EXPECT_EQ(looks.pose.progress, 0.25F);
  EXPECT_EQ(looks.overlay.progress, 1.0F);
  EXPECT_EQ(looks.warnings.front().progress, 0.25F);
  EXPECT_EQ(looks.aimAt->x, 20.0F);
  EXPECT_NEAR(looks.rotation, -3.1416F, 0.001F);
}

}  // namespace
}  // namespace anabasis
