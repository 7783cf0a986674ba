#include <set>
#include <string>
#include <tuple>

#include <gtest/gtest.h>

#include "bot/Bot.hpp"
#include "content/definition/Definition.hpp"
#include "support/Scenario.hpp"

namespace anabasis {
namespace {

void letABotPlay(Scenario& scenario, BotStyle style) {
  Simulation& simulation = scenario.simulation();
  Bot bot{style, shippedContent(), simulation.level()};
  while (simulation.outcome() == Outcome::Running && scenario.now() < 600 * ticksPerSecond) {
    scenario.run(1, bot.answer(simulation.view()));
  }
}

void expectEveryAltarLitAndOneInEveryNinetySeconds(Scenario& scenario) {
  std::set<Name> lit;
  // A death costs him the time since an altar, or since the start of a wave.
  std::vector<Ticks> kept{0, scenario.now()};
  for (const auto& checkpoint : scenario.all<journal::CheckpointReached>()) {
    kept.push_back(checkpoint.tick);
    lit.insert(checkpoint.entity);
  }
  for (const auto& change : scenario.all<journal::EncounterChanged>()) {
    if (change.change == Name{"wave"} && change.wave > 1) {
      kept.push_back(change.tick);
    }
  }
  std::ranges::sort(kept);
  for (std::size_t index = 1; index < kept.size(); ++index) {
    EXPECT_LT(kept[index] - kept[index - 1], 90 * ticksPerSecond) << "up to tick " << kept[index];
  }
  for (const Spawn& spawn : scenario.simulation().level().spawns) {
    EXPECT_EQ(lit.contains(spawn.label), spawn.definition->identity.kind == "checkpoint")
        << spawn.label.text();
  }
}

void expectEveryBossAndReserveDead(Scenario& scenario) {
  for (const Spawn& spawn : scenario.simulation().level().spawns) {
    if (spawn.waitsAsStatue) {
      // A statue can be woken again.
      EXPECT_GE(scenario.count(deathOf(spawn.label)), 1) << spawn.label.text();
    } else if (spawn.inReserve || spawn.definition->has("boss")) {
      EXPECT_EQ(scenario.count(deathOf(spawn.label)), 1) << spawn.label.text();
    }
  }
}

}  // namespace

class Underworld : public testing::TestWithParam<std::tuple<const char*, Difficulty>> {};

TEST_P(Underworld, IsFinishedByTheCarefulBotPastEveryAltarAndThroughEveryLockedFight) {
  const auto [level, difficulty] = GetParam();
  Scenario scenario{level, {.difficulty = difficulty, .respawns = true}};
  letABotPlay(scenario, BotStyle::Careful);

  ASSERT_EQ(scenario.simulation().outcome(), Outcome::Finished);
  EXPECT_GT(scenario.now(), 160 * ticksPerSecond);
  expectEveryAltarLitAndOneInEveryNinetySeconds(scenario);
  expectEveryBossAndReserveDead(scenario);
}

INSTANTIATE_TEST_SUITE_P(Levels, Underworld,
                         testing::Combine(testing::Values("dungeon", "nether"),
                                          testing::Values(Difficulty::Easy, Difficulty::Normal,
                                                          Difficulty::Hard)),
                         [](const auto& run) {
                           return std::string{std::get<0>(run.param)} + "_" +
                                  std::string{nameOf(std::get<1>(run.param))};
                         });

TEST(NetherFights, KillAHeroWhoOnlyMashesAttack) {
  Scenario scenario{"nether", RunSettings{}};
  letABotPlay(scenario, BotStyle::Careless);

  EXPECT_EQ(scenario.count(deathOf("hero")), 1);
}

}  // namespace anabasis
