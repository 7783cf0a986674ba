#include <gmock/gmock.h>

#include "ai/tokens/AITokenHolder.hpp"
#include "components/combat/AttackComponent.hpp"
#include "support/Scenario.hpp"
#include "support/Soundness.hpp"

namespace anabasis {
namespace {

const std::string threeBlows =
    R"("attacks": {"sword": {"recovery": 0.1, "cooldown": 0.5, "combo": [{"name": "second"}, {"name": "third"}]}})";

Layout duellist(const RunSettings& settings) {
  return {
      .spawns = {spawn("hero", 20), spawn("skeleton", 21.5F, 1, R"("with": {)" + threeBlows + "}")},
      .settings = settings};
}

TEST(Combo, IsThreeWarnedBlowsOnOneTokenInOneRhythm) {
  for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard}) {
    Scenario scenario{duellist({.difficulty = difficulty, .invulnerable = true})};
    scenario.runUntil(attackEnded("third"));

    std::string changes;
    for (const auto& entry : scenario.all<journal::TokenChanged>()) {
      changes += std::string{entry.change.text()} + ' ';
    }
    EXPECT_EQ(changes, "held locked unlocked locked unlocked locked released ");
    EXPECT_THAT(scenario.ticksOf(strikeOf("second")), testing::ElementsAre(102));
    EXPECT_THAT(scenario.ticksOf(strikeOf("third")), testing::ElementsAre(159));
  }
}

TEST(Combo, AGreaterCreatureCutsInBetweenItsBlows) {
  Layout layout = duellist({.invulnerable = true});
  layout.spawns.push_back(
      spawn("skeleton", 18.5F, 1,
            R"("id": "greater", "with": {"tokens": {"priority": 3}, "health": 100})"));
  layout.more = R"("tokens": {"AIToken.Attack.Melee": 1})";
  Scenario scenario{layout};
  scenario.runUntil(windupOf("sword"));
  scenario.wound("greater", 1);

  const Ticks theft = scenario.runUntil(tokenChange("stolen"));
  EXPECT_EQ(theft, scenario.ticksOf(attackEnded("sword")).at(0) + 1);
  EXPECT_EQ(scenario.count(windupOf("second")), 0);
  EXPECT_EQ(std::ranges::count(scenario.simulation().cues(), scenario.entity("greater").id(),
                               &Cue::other),
            1);
}

TEST(Combo, AParryEndsIt) {
  Scenario scenario{duellist({})};
  scenario.runUntil(windupOf("sword"));
  scenario.run(26);
  scenario.runUntil(defence("parried"), {Button::Shield});
  scenario.run(ticksPerSecond);

  EXPECT_EQ(scenario.count(windupOf("second")), 0);
}

TEST(TokenProperty, CombosAndSummonsNeverLeakATokenOrAttackWithoutOne) {
  int thefts = 0;
  int laterBlows = 0;
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    Layout layout{.map = hall(24),
                  .spawns = {spawn("hero", 12)},
                  .settings = {.seed = seed, .respawns = true}};
    layout.spawns.push_back(spawn(
        "skeleton", 16, 1,
        R"("returnsAfter": 2, "with": {"health": 90, "tokens": {"priority": 3}, )" + threeBlows +
            R"(, "tasks": [{"type": "summon", "count": 2, "most": 4, "time": 0.2}, {"type": "melee"}, {"type": "chase"}]})"));
    for (const float x : {3.0F, 6.0F, 18.0F, 21.0F}) {
      layout.spawns.push_back(
          spawn("skeleton", x, 1, R"("reserve": true, "with": {)" + threeBlows + "}"));
    }
    Scenario scenario{layout};
    RandomPlayer player{seed};
    const Scene& scene = scenario.simulation().scene();
    for (Ticks tick = 0; tick < 45 * ticksPerSecond; ++tick) {
      scenario.run(1, player.next());
      ASSERT_EQ(findLeakedToken(scene), "") << seed;
      scene.forEach<AttackerComponent>([&](const AttackerComponent& attacker) {
        EXPECT_EQ(attacker.running() != nullptr, attacker.entity().get<AITokenHolder>().hasToken())
            << seed << " " << tick;
      });
    }
    thefts += scenario.count(tokenChange("stolen"));
    laterBlows += scenario.count(strikeOf("third"));
  }
  EXPECT_GT(thefts, 0);
  EXPECT_GT(laterBlows, 20);
}

}  // namespace
}  // namespace anabasis
