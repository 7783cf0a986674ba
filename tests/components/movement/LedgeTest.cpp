#include <array>
#include <map>

#include <gtest/gtest.h>

#include "support/Scenario.hpp"

namespace anabasis {
namespace {

constexpr Ticks tenMinutes = 600 * ticksPerSecond;

/// A platform from x = 22 to 26 with its top at y = 3, and a ledge for the hero on each side.
Scenario onAFourTilePlatform(const char* kind, const std::string& platform, float heroX) {
  const std::string side = "##################....";
  const std::string air(48, '.');
  return Scenario{
      Layout{.map = {air, air, air, air, air,
                     side + platform + std::string{side.rbegin(), side.rend()}, air, air},
             .spawns = {spawn("hero", heroX, 3), spawn(kind, 24, 3)},
             .settings = {.invulnerable = true}}};
}

void expectOnThePlatform(const Scenario& scenario, const char* kind) {
  const Entity& walker = scenario.entity(kind);
  ASSERT_NEAR(walker.position().y, 3.0F, 0.001F) << kind << " at tick " << scenario.now();
  ASSERT_GE(walker.bounds().min.x, 21.99F) << kind;
  ASSERT_LE(walker.bounds().max.x, 26.01F) << kind;
}

class LedgeTest : public testing::TestWithParam<const char*> {};

}  // namespace

TEST_P(LedgeTest, NobodyFallsInTenMinutesOfWandering) {
  for (const char* platform : {"####", "===="}) {
    Scenario scenario = onAFourTilePlatform(GetParam(), platform, 1);
    float walked = 0.0F;
    while (scenario.now() < tenMinutes) {
      scenario.run(1);
      ASSERT_NO_FATAL_FAILURE(expectOnThePlatform(scenario, GetParam()));
      const Entity& walker = scenario.entity(GetParam());
      walked += distance(walker.position(), walker.previousPosition());
    }
    EXPECT_EQ(scenario.all<journal::TaskChanged>().size(), 1U);
    EXPECT_GT(walked, 50.0F);
  }
}

TEST_P(LedgeTest, NobodyFallsInTenMinutesOfChasingAndChargingAtAHeroAcrossTheGap) {
  Scenario scenario = onAFourTilePlatform(GetParam(), "####", 17);
  Random random{7};
  while (scenario.now() < tenMinutes) {
    if (scenario.now() % 200 == 0) {
      const float side = random.chance(0.5F) ? -1.0F : 1.0F;
      scenario.teleport("hero", {24 + side * random.between(6.5F, 15.0F), 3});
    }
    scenario.run(1);
    ASSERT_NO_FATAL_FAILURE(expectOnThePlatform(scenario, GetParam()));
  }

  const auto tasks = scenario.all<journal::TaskChanged>();
  EXPECT_GT(std::ranges::count(tasks, Name{"chase"}, &journal::TaskChanged::task), 10);
  const bool charges =
      std::string{GetParam()} == "minotaur" || std::string{GetParam()} == "centaur";
  EXPECT_EQ(scenario.count(strikeOf("charge")) > 20, charges);
}

INSTANTIATE_TEST_SUITE_P(Walkers, LedgeTest,
                         testing::Values("skeleton", "ranged_skeleton", "minotaur", "cyclops",
                                         "centaur"),
                         [](const auto& test) { return std::string{test.param}; });

TEST(Ledges, AChaserStopsShortOfSpikes) {
  Scenario scenario{"#...........#",  //
                    "#.@..^^...s.#",  //
                    "#############"};

  scenario.run(300);

  EXPECT_EQ(scenario.taskOf("skeleton"), "chase");
  EXPECT_NEAR(scenario.entity("skeleton").bounds().min.x, 7.03F, 0.04F);
}

TEST(Ledges, KnockbackDoesNotThrowAWalkerOff) {
  Scenario scenario{
      Layout{.map = {"........", "........", "####...."},
             .spawns = {spawn("hero", 2), spawn("skeleton", 3.5F, 1, R"("with": {"health": 500})")},
             .settings = {.invulnerable = true}}};

  for (int press = 0; press < 100; ++press) {
    scenario.tap({Button::Attack});
  }

  EXPECT_GT(scenario.count(damageBy("spear")), 5);
  EXPECT_NEAR(scenario.entity("skeleton").position().y, 1.0F, 0.001F);
}

TEST(Crowding, CreaturesThatWaitDoNotShareASpot) {
  for (const char* kind : {"skeleton", "ranged_skeleton"}) {
    Layout layout{.spawns = {spawn("hero", 20)}, .settings = {.invulnerable = true}};
    layout.spawns.insert(layout.spawns.end(), 6, spawn(kind, 29));
    Scenario scenario{layout};

    scenario.run(10 * ticksPerSecond);

    // Two pass each other as one makes way, but no pair stays together.
    std::array<std::array<Ticks, 6>, 6> together{};
    for (Ticks tick = 0; tick < 20 * ticksPerSecond; ++tick) {
      scenario.run(1);
      const auto xOf = [&](std::size_t index) {
        return scenario.entity(kind + ('-' + std::to_string(index + 1))).position().x;
      };
      for (std::size_t first = 0; first < 6; ++first) {
        for (std::size_t second = 0; second < first; ++second) {
          Ticks& ticks = together.at(first).at(second);
          ticks = std::abs(xOf(first) - xOf(second)) <= 0.5F ? ticks + 1 : 0;
          ASSERT_LT(ticks, 2 * ticksPerSecond) << kind;
        }
      }
    }
    std::map<Name, Ticks> changedAt;
    int flickers = 0;
    for (const auto& change : scenario.all<journal::TaskChanged>()) {
      flickers += change.tick > 0 && change.tick - changedAt[change.entity] < 6 ? 1 : 0;
      changedAt[change.entity] = change.tick;
    }
    EXPECT_LT(flickers, 20) << kind << " dithers";
  }
}

}  // namespace anabasis
