#include <set>

#include <gtest/gtest.h>

#include "app/Player.hpp"
#include "app/timing/FrameCap.hpp"
#include "app/timing/FrameStats.hpp"
#include "app/timing/TickPacer.hpp"
#include "presentation/world/ActorVisual.hpp"

namespace anabasis {
namespace {

using namespace std::chrono_literals;

int ticksAfter(TickPacer& pacer, std::chrono::nanoseconds time) {
  pacer.elapse(time);
  int ticks = 0;
  while (pacer.takeTick()) {
    ++ticks;
  }
  return ticks;
}

TEST(TickPacer, RunsTheSameTicksAtAnyFrameRateWithOrWithoutHitStops) {
  for (const int hitStop : {0, 3}) {
    for (const int rate : {30, 60, 144}) {
      TickPacer pacer;
      int ticks = 0;
      for (int frame = 0; frame < 100 * rate; ++frame) {
        pacer.elapse(std::chrono::nanoseconds{1s} / rate + 1ns);
        while (pacer.takeTick()) {
          ++ticks;
          pacer.holdBack(ticks % 100 == 0 && ticks <= 1000 ? hitStop : 0);
        }
      }
      EXPECT_EQ(ticks, 6000 - 10 * hitStop) << rate << " frames a second";
    }
  }
}

TEST(TickPacer, CatchesUpAtMostFiveTicksAfterAStall) {
  TickPacer pacer;
  EXPECT_EQ(ticksAfter(pacer, 2s), 5);
  EXPECT_EQ(ticksAfter(pacer, TickPacer::oneTick), 1);
}

TEST(TickPacer, DrawsBetweenTwoTicks) {
  TickPacer pacer;
  EXPECT_EQ(ticksAfter(pacer, 25ms), 1);
  EXPECT_FLOAT_EQ(pacer.alpha(), 0.5F);
}

TEST(TickPacer, AHitStopShowsTheBlowAndHoldsBackTheNextTick) {
  TickPacer pacer;
  ticksAfter(pacer, TickPacer::oneTick);
  pacer.holdBack(3);
  for (int frame = 0; frame < 3; ++frame) {
    EXPECT_EQ(ticksAfter(pacer, TickPacer::oneTick), 0);
    EXPECT_EQ(pacer.alpha(), 1.0F);
  }
  EXPECT_EQ(ticksAfter(pacer, TickPacer::oneTick), 1);
  EXPECT_NEAR(pacer.alpha(), 0.0F, 0.001F);
}

TEST(Interpolation, PutsEveryMovingBodyBetweenItsPlacesOnTheLastTwoTicks) {
  Player player{Device::Keyboard, R"({"kind": "ranged_skeleton", "x": 15, "y": 1})"};
  player.launch({.run = {.level = "one", .invulnerable = true}});
  player.tap(Key::Space);
  player.tap(Key::K);
  std::set<Name> movers;
  for (int frame = 0; frame < 8 * ticksPerSecond; ++frame) {
    const View before = player.view();
    player.wait(1);
    for (const ActorView& actor : player.view().actors) {
      const ActorView* was = before.find(actor.id);
      if (was != nullptr && was->position != actor.position) {
        ActorVisual visual{*was, nullptr};
        visual.advance(actor, 0.25F, 0.0F);
        EXPECT_EQ(visual.foot(), lerp(was->position, actor.position, 0.25F));
        movers.insert(actor.identity.kind);
      }
    }
  }
  // The hero, his javelin and the archer, at the least.
  EXPECT_GE(movers.size(), 3U);
}

TEST(FrameCap, KeepsItsBeatHoweverLongAFrameTook) {
  const FrameCap::Moment start{};
  FrameCap cap{50, start};
  EXPECT_EQ(cap.nextFrame(start + 3ms), start + 20ms);
  EXPECT_EQ(cap.nextFrame(start + 38ms), start + 40ms);
}

TEST(FrameCap, DoesNotHurryAfterALateFrame) {
  const FrameCap::Moment start{};
  FrameCap cap{50, start};
  EXPECT_EQ(cap.nextFrame(start + 500ms), start + 500ms);
  EXPECT_EQ(cap.nextFrame(start + 501ms), start + 520ms);
}

TEST(FrameStats, GivesTheMeanAndTheNinetyNinthPercentile) {
  FrameStats stats;
  EXPECT_EQ(stats.line(), "{\"frames\":0,\"mean_ms\":0.00,\"p99_ms\":0.00}\n");
  for (int milliseconds = 100; milliseconds > 0; --milliseconds) {
    stats.add(std::chrono::milliseconds{milliseconds});
  }
  EXPECT_EQ(stats.line(), "{\"frames\":100,\"mean_ms\":50.50,\"p99_ms\":99.00}\n");
}

}  // namespace
}  // namespace anabasis
