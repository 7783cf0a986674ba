#include <set>

#include <gmock/gmock.h>

#include "bot/Bot.hpp"
#include "bot/perception/KindCatalogue.hpp"
#include "support/Scenario.hpp"
#include "world/run/Run.hpp"

namespace anabasis {
namespace {

/// A bot's whole campaign, and what the journal told of it.
struct BotCampaign {
  BotCampaign(BotStyle style, Difficulty difficulty)
      : run{shippedContent(), campaignFrom({.difficulty = difficulty})} {
    constexpr Ticks hour = 60 * 60 * ticksPerSecond;
    Bot bot{style, shippedContent(), run.simulation().level()};
    while (run.outcome() == Outcome::Running && run.ticks() < hour) {
      if (run.levelIsFinished()) {
        run.enterNextLevel();
        bot = Bot{style, shippedContent(), run.simulation().level()};
      }
      const InputFrame input = bot.answer(run.simulation().view());
      run.tick(input);
      note(input);
    }
  }

  void note(InputFrame input) {
    const Entity& hero = *run.simulation().scene().hero();
    const bool isStill = input == InputFrame{} && hero.position() == hero.previousPosition();
    still = isStill ? still + 1 : 0;
    longestStill = std::max(longestStill, still);
    busy += isStill ? 0 : 1;
    usedAssist = usedAssist || input.holds(Button::Invulnerable);
    for (const journal::Entry& entry : run.simulation().journal()) {
      if (const auto* attack = std::get_if<journal::AttackChanged>(&entry)) {
        attackers.emplace(definitionOf(attack->entity).identity.kind.text());
      } else if (const auto* damage = std::get_if<journal::Damaged>(&entry)) {
        const bot::Role role = bot::factsOf(definitionOf(damage->entity)).role;
        bystandersHurt += role == bot::Role::Bystander ? 1 : 0;
      }
      purchases += std::holds_alternative<journal::Bought>(entry) ? 1 : 0;
    }
  }

  const Definition& definitionOf(const Name& label) const {
    return *std::ranges::find(run.simulation().level().spawns, label, &Spawn::label)->definition;
  }

  Run run;
  std::set<std::string> attackers;
  int bystandersHurt = 0;
  int purchases = 0;
  bool usedAssist = false;
  Ticks busy = 0;
  Ticks still = 0;
  Ticks longestStill = 0;
};

}  // namespace

TEST(WholeCampaign, OnNormalTheCarefulBotMeetsEveryEnemy) {
  const BotCampaign careful{BotStyle::Careful, Difficulty::Normal};

  EXPECT_EQ(careful.run.outcome(), Outcome::Finished);
  EXPECT_GE(careful.busy, 12 * 60 * ticksPerSecond);
  // A lift can keep him waiting for this long.
  EXPECT_LE(careful.longestStill, 15 * ticksPerSecond);
  EXPECT_THAT(
      careful.attackers,
      testing::UnorderedElementsAre(
          "skeleton", "ranged_skeleton", "minotaur", "centaur", "cyclops", "medusa", "harpy",
          "flock_harpy", "ranged_harpy", "talos", "bronze_boar", "spartos", "shield_bearer",
          "pikeman", "hound", "champion_minotaur", "champion_medusa", "champion_cerberus",
          "champion_cyclops", "champion_talos", "champion_harpy", "champion_zeus"));
  EXPECT_EQ(careful.bystandersHurt, 0);
  EXPECT_GE(careful.purchases, 3);
  EXPECT_FALSE(careful.usedAssist);
}

TEST(WholeCampaign, TheNoviceFinishesOnNormalAndTheCarelessOnEasy) {
  for (const auto& [style, difficulty] :
       {std::pair{BotStyle::Novice, Difficulty::Normal}, {BotStyle::Careless, Difficulty::Easy}}) {
    const BotCampaign campaign{style, difficulty};

    EXPECT_EQ(campaign.run.outcome(), Outcome::Finished);
    EXPECT_FALSE(campaign.usedAssist);
  }
}

}  // namespace anabasis
