#include <gtest/gtest.h>

#include "data/Json.hpp"
#include "support/Scenario.hpp"
#include "world/run/Recording.hpp"
#include "world/trace/Trace.hpp"

namespace anabasis {
namespace {

constexpr Ticks brawlLength = 60 * ticksPerSecond;

InputScript buttonMashing(std::uint64_t seed) {
  Random random{seed};
  InputScript script;
  for (Ticks tick = 0; tick < brawlLength; tick += random.between(1, 20)) {
    InputFrame held;
    for (int button = 0; button <= static_cast<int>(Button::Cycle); ++button) {
      held.set(static_cast<Button>(button), random.chance(0.25F));
    }
    script.hold(tick, held);
  }
  return script;
}

Layout brawl(std::uint64_t seed) {
  Layout layout{.spawns = {spawn("hero", 30), spawn("skeleton", 8), spawn("ranged_skeleton", 40),
                           spawn("minotaur", 52), spawn("cyclops", 20), spawn("harpy", 45, 8),
                           spawn("lift", 35, 2)},
                .settings = {.seed = seed, .respawns = true}};
  layout.map[9].replace(24, 5, "=====");
  return layout;
}

std::string traceOf(const Layout& layout, const InputScript& script, bool watched = false) {
  Scenario scenario{layout};
  std::string lines;
  while (scenario.now() < brawlLength) {
    scenario.run(1, script.at(scenario.now()));
    lines += trace::events(scenario.simulation());
    if (watched) {
      scenario.simulation().view();
    }
  }
  return lines + trace::states(scenario.simulation()) + trace::end(scenario.simulation());
}

}  // namespace

TEST(Determinism, TheSameLevelSeedAndInputGiveTheSameTrace) {
  const std::string first = traceOf(brawl(5), buttonMashing(1));

  EXPECT_GT(first.size(), 5000U);
  EXPECT_EQ(traceOf(brawl(5), buttonMashing(1)), first);
}

TEST(Determinism, AnotherSeedOrOtherInputGivesAnotherTrace) {
  const std::string first = traceOf(brawl(5), buttonMashing(1));

  EXPECT_NE(traceOf(brawl(6), buttonMashing(1)), first);
  EXPECT_NE(traceOf(brawl(5), buttonMashing(2)), first);
}

TEST(Determinism, LookingAtTheSimulationDoesNotChangeIt) {
  EXPECT_EQ(traceOf(brawl(5), buttonMashing(1), true), traceOf(brawl(5), buttonMashing(1)));
}

TEST(Determinism, TwoSimulationsSideBySideShareNothing) {
  Scenario one{brawl(5)};
  Scenario other{brawl(5)};
  const InputScript script = buttonMashing(3);

  while (one.now() < brawlLength) {
    one.run(1, script.at(one.now()));
    other.run(1, script.at(other.now()));
    ASSERT_EQ(one.simulation().hash(), other.simulation().hash()) << one.now();
  }
}

TEST(Recordings, KeepTheirInputAndTheStartOfTheRun) {
  const Recording recording{buttonMashing(4),
                            "my \"level\".json",
                            {~std::uint64_t{0}, Difficulty::Hard, true, false, true},
                            77};

  const Recording read = readRecording(parseJson(toJson(recording), "recording.json"));

  EXPECT_EQ(toJson(read), toJson(recording));
  EXPECT_EQ(read.level, recording.level);
  EXPECT_EQ(read.settings.seed, recording.settings.seed);
  for (Ticks tick = 0; tick < brawlLength; ++tick) {
    ASSERT_TRUE(read.inputs.at(tick) == recording.inputs.at(tick)) << tick;
  }
}

}  // namespace anabasis
