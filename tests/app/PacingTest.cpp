#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "app/Player.hpp"
#include "app/timing/FramePacer.hpp"
#include "core/Random.hpp"

namespace anabasis {
namespace {

using namespace std::chrono_literals;
using Duration = std::chrono::nanoseconds;

struct DisplayModel {
  const char* name;
  double hertz;
  /// What the system says that it is.
  double reportedHertz = hertz;
  bool syncs = true;
  /// The program wakes up to this much late, from a swap or a sleep.
  Duration jitter{0};
  /// How many frames the driver takes ahead of the one on show.
  int queue = 0;
};

/// A clock, and a display that goes by it.
class FakeDisplay final : public FrameClock {
 public:
  explicit FakeDisplay(const DisplayModel& model) : model(model) {}

  FrameCap::Moment now() override { return FrameCap::Moment{time}; }
  void sleepUntil(FrameCap::Moment moment) override {
    if (moment > now()) {
      wakeAt(moment.time_since_epoch());
      ++sleeps;
    }
  }

  /// Draws a frame for so long, and swaps. Returns the number of the refresh that first shows it.
  long show(Duration work) {
    time += work;
    const long next = time / period() + 1;
    refresh_ = model.syncs ? std::max(refresh_ + 1, next) : next;
    if (const Duration free = (refresh_ - model.queue) * period(); model.syncs && free > time) {
      wakeAt(free);
    }
    return refresh_;
  }
  Duration period() const { return FrameCap::periodOf(model.hertz); }

  DisplayModel model;
  Duration time{0};
  int sleeps = 0;

 private:
  void wakeAt(Duration moment) {
    time = moment + Duration{random_.between(0, static_cast<int>(model.jitter.count()))};
  }

  Random random_{7};
  long refresh_ = 0;
};

/// A display and the pacer that follows it.
struct PacedDisplay {
  explicit PacedDisplay(const DisplayModel& model, int cap = 0)
      : display(model), pacer(display, cap) {
    pacer.setRefreshRate(model.reportedHertz);
  }

  /// Returns the time that the game was given.
  Duration run(int frames, Duration work = 1ms) {
    Duration given{0};
    for (int frame = 0; frame < frames; ++frame) {
      display.show(work);
      given += pacer.nextFrame();
    }
    return given;
  }

  double framesPerSecondOver(int frames, Duration work = 1ms) {
    const Duration start = display.time;
    run(frames, work);
    return frames / std::chrono::duration<double>{display.time - start}.count();
  }

  FakeDisplay display;
  FramePacer pacer;
};

class Pacing : public testing::TestWithParam<DisplayModel> {
 protected:
  /// The hero runs along a long floor, and from tick 200 on he fights at the end of it.
  void launch(Player& player) const {
    const std::string sky = '"' + std::string(90, '.') + R"(",)";
    player.folder().write("content/levels/long.json", R"({"format": 1, "map": [)" + sky + sky +
                                                          sky + sky + '"' + std::string(90, '#') +
                                                          R"("], "spawns": [
        {"kind": "hero", "x": 20, "y": 1}, {"kind": "skeleton", "x": 56, "y": 1}]})");
    const std::string input = player.folder().write("in.json", R"({"format": 1, "inputs": [
        {"tick": 0, "hold": ["right"]}, {"tick": 200, "hold": ["right", "attack"]},
        {"tick": 230, "hold": ["right"]}, {"tick": 240, "hold": ["attack"]}]})");
    player.launch({.run = {.level = "long", .ticks = 360, .input = input}});
  }

  static std::uint64_t hashOf(const Player& player) { return player.run().simulation().hash(); }
};

TEST_P(Pacing, EachRefreshShowsANewEvenlySpacedFrameAndTheHashIsUnchanged) {
  PacedDisplay paced{GetParam()};
  // The title screen would come first.
  paced.run(300);
  Player player;
  launch(player);
  const LevelPresenter& presenter = player.screen<PlayScreen>().presenter();

  std::vector<long> refreshes;
  std::vector<float> hero;
  std::vector<float> camera;
  Random work{3};
  while (!player.game().hasQuit()) {
    const long refresh = paced.display.show(Duration{work.between(500'000, 3'000'000)});
    // By then he is at full speed, and the camera has taken its lead.
    if (player.run().ticks() > 100 && player.run().ticks() < 180) {
      refreshes.push_back(refresh);
      hero.push_back(presenter.shown().find(presenter.view().hero.id)->position.x);
      camera.push_back(presenter.picture().cameraCentre().x);
    }
    player.game().update(paced.pacer.nextFrame());
  }

  ASSERT_GT(refreshes.size(), 70U);
  const float stride = (hero.back() - hero.front()) / static_cast<float>(hero.size() - 1);
  EXPECT_GT(stride * GetParam().hertz, 5.0) << "tiles a second";
  for (std::size_t frame = 1; frame < refreshes.size(); ++frame) {
    if (GetParam().syncs) {
      EXPECT_EQ(refreshes[frame], refreshes[frame - 1] + 1);
    }
    EXPECT_NEAR(hero[frame] - hero[frame - 1], stride, 0.02F * stride);
    EXPECT_NEAR(camera[frame] - camera[frame - 1], stride, 0.02F * stride);
  }
  EXPECT_NEAR(static_cast<double>(refreshes.back() - refreshes.front()),
              static_cast<double>(refreshes.size() - 1), 1.0);
  EXPECT_EQ(paced.display.sleeps > 0, !GetParam().syncs);

  Player tickByTick;
  launch(tickByTick);
  tickByTick.waitUntil([&] { return tickByTick.game().hasQuit(); });
  EXPECT_EQ(player.run().ticks(), 360);
  EXPECT_EQ(hashOf(player), hashOf(tickByTick));
}

TEST_P(Pacing, TheGamesTimeKeepsToTheClock) {
  PacedDisplay paced{GetParam()};
  const Duration given = paced.run(20'000);
  EXPECT_LT(std::chrono::abs(given - paced.display.time), paced.display.period() / 2);
}

INSTANTIATE_TEST_SUITE_P(
    Displays, Pacing,
    testing::Values(DisplayModel{"At60", 60.0}, DisplayModel{"At75", 75.0},
                    DisplayModel{"At144", 144.0}, DisplayModel{"At5994Called60", 59.94, 60.0},
                    DisplayModel{"At5994Called59", 59.94, 59.0},
                    DisplayModel{"At60Called144", 60.0, 144.0},
                    DisplayModel{.name = "At75WithJitter", .hertz = 75.0, .jitter = 4ms},
                    DisplayModel{.name = "At144WithJitter", .hertz = 144.0, .jitter = 2ms},
                    DisplayModel{.name = "At144WithAQueue", .hertz = 144.0, .queue = 2},
                    DisplayModel{.name = "At75WithoutSync", .hertz = 75.0, .syncs = false},
                    DisplayModel{.name = "At144WithoutSync", .hertz = 144.0, .syncs = false}),
    [](const auto& info) { return info.param.name; });

TEST(FramePacer, CapsAMinimisedWindowAndLetsGoWhenItIsBack) {
  PacedDisplay paced{{"", 144.0}};
  paced.run(100);
  paced.display.model.syncs = false;
  paced.run(20, 100us);
  EXPECT_NEAR(paced.framesPerSecondOver(100, 100us), 144.0, 0.01);

  paced.display.model.syncs = true;
  paced.pacer.trustDisplay();
  paced.display.sleeps = 0;
  paced.run(1000);
  EXPECT_EQ(paced.display.sleeps, 0);
}

TEST(FramePacer, AnUnknownRateIsCappedAtSixtyAndACapThatIsAskedForAlwaysHolds) {
  PacedDisplay unknown{{"", 500.0, 0.0, false}};
  unknown.run(20);
  EXPECT_NEAR(unknown.framesPerSecondOver(100), 60.0, 0.01);

  PacedDisplay capped{{"", 144.0}, 30};
  capped.pacer.trustDisplay();
  EXPECT_NEAR(capped.framesPerSecondOver(100), 30.0, 0.1);
}

TEST(FramePacer, AMissedRefreshIsMadeUpAtOnceAndBringsNoCap) {
  for (const int queue : {0, 2}) {
    PacedDisplay paced{{.name = "", .hertz = 75.0, .queue = queue}};
    for (int stall = 0; stall < 20; ++stall) {
      paced.run(200);
      EXPECT_GT(paced.run(1, 50ms), 49ms);
    }
    EXPECT_EQ(paced.display.sleeps, 0);
  }
}

TEST(FramePacer, AMachineThatCannotKeepUpMovesOnEvenlyByItsOwnPace) {
  PacedDisplay paced{{.name = "", .hertz = 60.0, .syncs = false}};
  paced.run(300, 21ms);
  for (int frame = 0; frame < 20; ++frame) {
    EXPECT_LT(std::chrono::abs(paced.run(1, 21ms) - 21ms), 100us);
  }
}

}  // namespace
}  // namespace anabasis
