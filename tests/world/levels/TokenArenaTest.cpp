#include <iostream>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "data/Json.hpp"
#include "support/Scenario.hpp"
#include "world/levels/CrowdWatch.hpp"
#include "world/run/Recording.hpp"

namespace anabasis {
namespace {

/// Ten minutes against a hero who sweeps the floor. It prints the figures that the docs quote.
CrowdWatch::Figures sweepTheArena(Difficulty difficulty, bool tokens) {
  const InputScript sweep =
      readRecording(readJsonFile(ANABASIS_SOURCE_DIR "/tests/world/levels/arena-sweep.json"))
          .inputs;
  Simulation arena{shippedContent(),
                   shippedContent().loadLevel("token-arena"),
                   {.difficulty = difficulty, .invulnerable = true, .tokens = tokens}};
  CrowdWatch watch;
  while (arena.ticks() < 600 * ticksPerSecond) {
    arena.tick(sweep.at(arena.ticks()));
    watch.observe(arena);
  }
  const CrowdWatch::Figures& figures = watch.figures();
  std::cout << fmt::format(
      "{}, tokens {}: peak {}, thefts {}, longest wait {:.1f} s, longest overlap {:.1f} s\n",
      nameOf(difficulty), tokens ? "on" : "off", figures.peak, figures.thefts,
      static_cast<float>(figures.longestWait) * secondsPerTick,
      static_cast<float>(figures.longestOverlap) * secondsPerTick);
  return figures;
}

struct ArenaPools {
  Difficulty difficulty;
  int melee;
  int ranged;
  int charge;
};

std::ostream& operator<<(std::ostream& stream, const ArenaPools& pools) {
  return stream << nameOf(pools.difficulty);
}

class TokenArena : public testing::TestWithParam<ArenaPools> {};

}  // namespace

TEST_P(TokenArena, TwelveShareThePoolsFairlyForTenMinutesAndSwarmWithoutThem) {
  const ArenaPools pools = GetParam();
  const CrowdWatch::Figures rationed = sweepTheArena(pools.difficulty, true);

  EXPECT_EQ(rationed.peakByTag.at("AIToken.Attack.Melee"), pools.melee);
  EXPECT_EQ(rationed.peakByTag.at("AIToken.Attack.Ranged"), pools.ranged);
  EXPECT_EQ(rationed.peakByTag.at("AIToken.Attack.Charge"), pools.charge);
  EXPECT_GT(rationed.thefts, 0);
  EXPECT_EQ(rationed.expiries, 0);
  EXPECT_EQ(rationed.windupsByCreature.size(), 12U);
  EXPECT_LT(rationed.longestWait, 30 * ticksPerSecond);
  EXPECT_LE(rationed.longestOverlap, 2 * ticksPerSecond);

  EXPECT_GE(sweepTheArena(pools.difficulty, false).peak, rationed.peak + 3);
}

INSTANTIATE_TEST_SUITE_P(OnEachDifficulty, TokenArena,
                         testing::Values(ArenaPools{Difficulty::Easy, 1, 1, 1},
                                         ArenaPools{Difficulty::Normal, 2, 1, 1},
                                         ArenaPools{Difficulty::Hard, 3, 2, 2}),
                         testing::PrintToStringParamName());

}  // namespace anabasis
