#include <cmath>

#include <gtest/gtest.h>

#include "ai/tokens/TokenCondition.hpp"
#include "core/Random.hpp"
#include "presentation/world/Camera.hpp"

namespace anabasis {
namespace {

constexpr Box wideMap{{0, 0}, {200, 80}};
constexpr Vec2 midMap{100, 40};

Camera cameraOn(Vec2 hero, const Box& map = wideMap) {
  Camera camera{map};
  camera.follow({hero}, secondsPerTick);
  return camera;
}

void linger(Camera& camera, const Camera::Subject& subject, float seconds) {
  for (Ticks tick = 0; tick < toTicks(seconds); ++tick) {
    camera.follow(subject, secondsPerTick);
  }
}

bool showsFairZone(const Camera& camera, Vec2 hero, const Box& map) {
  Box shown = camera.visible().grown(0.001F);
  shown.max.y -= Camera::hudHeight;
  const Box zone = fairZoneAround(hero);
  return shown.contains(map.nearestTo(zone.min)) && shown.contains(map.nearestTo(zone.max));
}

/// How far the camera strays from its height during a jump that lands where it began.
float bobOfJump(float height) {
  Camera camera = cameraOn(midMap);
  const float rest = camera.centre().y;
  float bob = 0.0F;
  for (int tick = -24; tick <= 24; ++tick) {
    const float phase = static_cast<float>(tick) / 24;
    camera.follow({midMap + Vec2{0, height * (1 - phase * phase)}, false}, secondsPerTick);
    bob = std::max(bob, std::abs(camera.centre().y - rest));
  }
  return bob;
}

TEST(Camera, ShowsTheFairZoneBelowTheHudAtAnySpeedAndThroughShakesAndTeleports) {
  Random random{7};
  for (const Box& map : {wideMap, Box{{0, 0}, {28, 16}}, Box{{0, 0}, {12, 9}}}) {
    Camera camera{map};
    Camera::Subject hero{map.centre()};
    Vec2 velocity;
    for (int frame = 0; frame < 20'000; ++frame) {
      if (random.chance(0.04F)) {
        velocity = {random.between(-60.0F, 60.0F), random.between(-60.0F, 60.0F)};
        hero.supported = random.chance(0.5F);
        camera.shake(random.unit());
      }
      const float seconds = random.between(0.0F, 0.05F);
      const Vec2 step = velocity * (random.chance(0.005F) ? 2.0F : seconds);
      hero.centre = map.grown(3).nearestTo(hero.centre + step);
      camera.follow(hero, seconds);
      ASSERT_TRUE(showsFairZone(camera, hero.centre, map)) << "frame " << frame;
    }
  }
}

TEST(Camera, StaysInsideALargeMap) {
  EXPECT_EQ(cameraOn({1, 1}).visible().min, wideMap.min);
  const Box top = cameraOn({199, 79}).visible();
  EXPECT_FLOAT_EQ(top.max.x, wideMap.max.x);
  EXPECT_FLOAT_EQ(top.max.y - Camera::hudHeight, wideMap.max.y);
}

TEST(Camera, CentresASmallMapAndSitsOnItsBottom) {
  const Camera camera = cameraOn({2, 8}, {{0, 0}, {20, 10}});
  EXPECT_FLOAT_EQ(camera.centre().x, 10);
  EXPECT_FLOAT_EQ(camera.visible().min.y, 0);
}

TEST(Camera, ShowsMoreAboveAStandingHeroThanBelow) {
  EXPECT_GT(cameraOn(midMap).centre().y - Camera::hudHeight / 2, midMap.y + 1);
}

TEST(Camera, IgnoresAHopAndRisesForAFullJumpOnlyAsTheFairZoneDemands) {
  EXPECT_EQ(bobOfJump(1.7F), 0.0F);
  EXPECT_LT(bobOfJump(3.5F), 0.85F);
}

TEST(Camera, SettlesAtTheHeightOfANewFloor) {
  Camera camera = cameraOn(midMap);
  const float rest = camera.centre().y;
  linger(camera, {midMap + Vec2{0, 2}}, 1.5F);
  EXPECT_NEAR(camera.centre().y, rest + 2, 0.01F);
}

Vec2 centreAfterARun(int framesPerSecond, bool looksAhead) {
  Camera camera = cameraOn(midMap);
  camera.setLookAhead(looksAhead);
  const float seconds = 1.0F / static_cast<float>(framesPerSecond);
  for (int frame = 1; frame <= framesPerSecond; ++frame) {
    camera.follow({midMap + Vec2{9, 1} * (seconds * static_cast<float>(frame))}, seconds);
  }
  return camera.centre();
}

TEST(Camera, TakesTheSamePathAtAnyFrameRate) {
  EXPECT_LT(distance(centreAfterARun(30, true), centreAfterARun(144, true)), 0.03F);
}

TEST(Camera, LooksAheadOfARunUnlessToldNotTo) {
  EXPECT_GT(centreAfterARun(60, true).x, midMap.x + 10);
  EXPECT_LT(centreAfterARun(60, false).x, midMap.x + 9);
}

TEST(Camera, AShakeNeverMovesItForGood) {
  Camera camera = cameraOn(midMap);
  const Box before = camera.visible();
  camera.shake(0.4F);
  camera.follow({midMap}, secondsPerTick);
  EXPECT_NE(camera.visible().min, before.min);
  linger(camera, {midMap}, 1.0F);
  EXPECT_EQ(camera.visible().min, before.min);
}

TEST(Camera, CutsToATeleportBehindAVeilThatSoonLifts) {
  Camera camera = cameraOn(midMap);
  EXPECT_EQ(camera.veil(), 0.0F);
  camera.follow({{30, 20}}, secondsPerTick);
  EXPECT_EQ(camera.centre(), cameraOn({30, 20}).centre());
  EXPECT_EQ(camera.veil(), 1.0F);
  linger(camera, {{30, 20}}, 0.35F);
  EXPECT_EQ(camera.veil(), 0.0F);
}

TEST(Camera, NeedsNoVeilForATeleportWithinAHallOfOneScreen) {
  Camera camera = cameraOn({3, 4}, {{0, 0}, {28, 16}});
  camera.follow({{20, 4}}, secondsPerTick);
  EXPECT_EQ(camera.veil(), 0.0F);
}

TEST(Camera, LeansTowardsACompanion) {
  const Vec2 companion = midMap + Vec2{16, 0};
  Camera camera = cameraOn(midMap);
  linger(camera, {midMap, true, companion}, 1.0F);
  EXPECT_TRUE(camera.visible().contains(companion));
}

constexpr Box smallArena{{86, 40}, {113, 52}};
constexpr float standingHeight = 40.9F;

TEST(Camera, HoldsStillOnAnArenaThatFitsAndShowsLittleOfItsFloor) {
  Camera camera{wideMap};
  camera.follow({.centre = {88, standingHeight}, .arena = smallArena}, secondsPerTick);
  const Box framed = camera.visible();
  EXPECT_FLOAT_EQ(framed.centre().x, smallArena.centre().x);
  EXPECT_NEAR(smallArena.min.y - framed.min.y, Camera::arenaFloorShown, 0.001F);
  for (int tick = 0; tick < 160; ++tick) {
    const auto step = static_cast<float>(tick);
    const Vec2 hero{88 + 0.15F * step, standingHeight + 3.5F * std::abs(std::sin(step / 15))};
    camera.follow({.centre = hero, .supported = false, .arena = smallArena}, secondsPerTick);
    ASSERT_LT(distance(camera.visible().min, framed.min), 0.001F);
  }
}

TEST(Camera, ShowsTheWallThatTheHeroStandsAgainstInAWideArena) {
  constexpr Box wide{{70, 40}, {110, 52}};
  Camera camera{wideMap};
  camera.follow({.centre = {109.6F, standingHeight}, .arena = wide}, secondsPerTick);
  EXPECT_NEAR(camera.visible().max.x, wide.max.x + 1.5F, 0.01F);
}

TEST(Camera, EasesIntoAnArenaAndOutOfIt) {
  Camera::Subject hero{{88, standingHeight}};
  Camera camera = cameraOn(hero.centre);
  const Vec2 outside = camera.centre();
  for (const std::optional<Box>& arena : {std::optional{smallArena}, std::optional<Box>{}}) {
    hero.arena = arena;
    for (Ticks tick = 0; tick < 2 * ticksPerSecond; ++tick) {
      const Vec2 before = camera.centre();
      camera.follow(hero, secondsPerTick);
      ASSERT_LT(distance(before, camera.centre()), 0.5F);
    }
    EXPECT_EQ(distance(camera.centre(), outside) < 0.01F, !arena);
  }
}

TEST(Camera, InAnArenaShowsAllOfItThatIsInTheFairZoneAndAnyAttackerOutsideIt) {
  Random random{11};
  for (const Box& arena : {smallArena, Box{{70, 30}, {130, 60}}, Box{{95, 40}, {105, 45}}}) {
    Camera camera{wideMap};
    Camera::Subject hero{arena.centre()};
    Vec2 velocity;
    for (int frame = 0; frame < 10'000; ++frame) {
      if (random.chance(0.04F)) {
        velocity = {random.between(-30.0F, 30.0F), random.between(-30.0F, 30.0F)};
        hero.arena = random.chance(0.9F) ? std::optional{arena} : std::nullopt;
        hero.rival = arena.centre();
        camera.shake(random.unit());
      }
      const float seconds = random.between(0.0F, 0.05F);
      hero.centre = arena.nearestTo(hero.centre + velocity * seconds);
      const Box zone = fairZoneAround(hero.centre);
      const Vec2 attacker{random.between(zone.min.x, zone.max.x),
                          random.between(zone.min.y, zone.max.y)};
      hero.attackers = random.chance(0.1F) ? std::optional{Box{attacker, attacker}} : std::nullopt;
      camera.follow(hero, seconds);
      Box shown = camera.visible().grown(0.001F);
      shown.max.y -= Camera::hudHeight;
      ASSERT_TRUE(shown.contains(arena.nearestTo(zone.min))) << "frame " << frame;
      ASSERT_TRUE(shown.contains(arena.nearestTo(zone.max))) << "frame " << frame;
      ASSERT_TRUE(!hero.attackers || shown.contains(attacker)) << "frame " << frame;
    }
  }
}

}  // namespace
}  // namespace anabasis
