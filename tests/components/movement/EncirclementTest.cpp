#include <gmock/gmock.h>

#include "support/Scenario.hpp"

namespace anabasis {
namespace {

Layout sixToTheRight(const char* kind) {
  Layout layout{.spawns = {spawn("hero", 20)}, .settings = {.invulnerable = true}};
  for (int index = 0; index < 6; ++index) {
    layout.spawns.push_back(
        spawn(kind, 23.0F + 1.2F * static_cast<float>(index), 1, R"("facing": "left")"));
  }
  return layout;
}

std::vector<float> offsetsOfTheSix(const Scenario& scenario, const std::string& kind) {
  std::vector<float> offsets;
  for (int number = 1; number <= 6; ++number) {
    offsets.push_back(scenario.entity(kind + "-" + std::to_string(number)).position().x -
                      scenario.hero().position().x);
  }
  return offsets;
}

TEST(Encirclement, OfSixWhoStartOnOneSideAtLeastTwoGetBehindTheHero) {
  for (const char* kind : {"skeleton", "spartos", "harpy", "hound"}) {
    Scenario scenario{sixToTheRight(kind)};
    scenario.run(8 * ticksPerSecond);

    const auto behind =
        std::ranges::count_if(offsetsOfTheSix(scenario, kind), [](float x) { return x < 0.0F; });
    EXPECT_THAT(behind, testing::AllOf(testing::Ge(2), testing::Le(4))) << kind;
  }
}

TEST(Encirclement, ThoseWhoWaitKeepMovingAndMostlyApart) {
  Scenario scenario{sixToTheRight("skeleton")};
  scenario.run(6 * ticksPerSecond);
  constexpr int samples = 60;
  int moved = 0;
  int hidden = 0;
  for (int sample = 0; sample < samples; ++sample) {
    const std::vector<float> before = offsetsOfTheSix(scenario, "skeleton");
    scenario.run(15);
    std::vector<float> now = offsetsOfTheSix(scenario, "skeleton");
    for (std::size_t index = 0; index < now.size(); ++index) {
      moved += std::abs(now[index] - before[index]) > 0.02F ? 1 : 0;
    }
    std::ranges::sort(now);
    for (std::size_t index = 1; index < now.size(); ++index) {
      hidden += now[index] - now[index - 1] < 0.35F ? 1 : 0;
    }
  }
  // Two of the six are rooted by an attack at any time.
  EXPECT_GT(moved, samples * 3);
  EXPECT_LT(hidden, samples);
}

TEST(Encirclement, NobodyCrossesToWhereThereIsNoFloor) {
  Layout layout = sixToTheRight("skeleton");
  layout.map.back().replace(10, 10, 10, '.');
  layout.spawns.front() = spawn("hero", 20.5F);
  Scenario scenario{layout};
  scenario.run(8 * ticksPerSecond);

  EXPECT_THAT(offsetsOfTheSix(scenario, "skeleton"), testing::Each(testing::Gt(0.0F)));
}

TEST(Steps, AChaserGoesUpOrDownOneTileAndNotTwo) {
  for (const char* kind : {"skeleton", "minotaur", "hound"}) {
    for (const int rise : {1, -1, -2}) {
      // The hero is on the left, and the step is at x = 24.
      Layout layout{.more = R"("tokens": {"AIToken.Attack.Charge": 0})",
                    .settings = {.invulnerable = true}};
      for (int row = 0; row < std::abs(rise); ++row) {
        layout.map[static_cast<std::size_t>(12 - row)].replace(rise > 0 ? 1 : 24, 23, 23, '#');
      }
      layout.spawns = {spawn("hero", 19, static_cast<float>(1 + std::max(rise, 0))),
                       spawn(kind, 26, static_cast<float>(1 - std::min(rise, 0)))};
      Scenario scenario{layout};
      scenario.run(5 * ticksPerSecond);

      EXPECT_EQ(scenario.entity(kind).position().x < 23.0F, std::abs(rise) == 1)
          << kind << " " << rise;
    }
  }
}

TEST(Steps, ASpartosFollowsARouteUpToTheHero) {
  Layout layout{.spawns = {spawn("hero", 19, 4), spawn("spartos", 26, 1, R"("facing": "left")")}};
  layout.map[10].replace(16, 7, 7, '=');
  Scenario scenario{layout};
  scenario.runUntil(damageBy("jab"));

  EXPECT_NEAR(scenario.entity("spartos").position().y, 4.0F, 0.1F);
}

TEST(Steps, AnArcherTakesALedgeBetweenShots) {
  Layout layout{.spawns = {spawn("hero", 20), spawn("ranged_skeleton", 25)},
                .settings = {.invulnerable = true}};
  layout.map[10].replace(24, 4, 4, '=');
  Scenario scenario{layout};
  scenario.run(7 * ticksPerSecond);

  EXPECT_NEAR(scenario.entity("ranged_skeleton").position().y, 4.0F, 0.1F);
  EXPECT_GE(scenario.count(strikeOf("arrow")), 2);
}

}  // namespace
}  // namespace anabasis
