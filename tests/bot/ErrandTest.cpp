#include <gmock/gmock.h>

#include "bot/Bout.hpp"

namespace anabasis {
namespace {

std::vector<std::string> purchasesWith(int gold) {
  Layout layout = hallWith({spawn("hermes", 20)});
  layout.progress.belongings.gold = gold;
  Bout bout{BotStyle::Careful, layout};
  EXPECT_TRUE(bout.play());
  std::vector<std::string> items;
  for (const auto& bought : bout.all<journal::Bought>()) {
    items.emplace_back(bought.item.text());
  }
  return items;
}

}  // namespace

TEST(BotErrands, BuysOnePotionThenWhatLastsThenMorePotions) {
  EXPECT_THAT(purchasesWith(5), testing::IsEmpty());
  EXPECT_THAT(purchasesWith(65), testing::ElementsAre("health_potion", "bronze_spear"));
  EXPECT_THAT(purchasesWith(145),
              testing::ElementsAre("health_potion", "bronze_spear", "heart", "health_potion"));
}

TEST(BotErrands, FindsAndDrinksAPotionOnlyWhenBadlyHurt) {
  for (const auto& [wound, health] : {std::pair{30, 70}, {60, 80}}) {
    Layout layout = hallWith({});
    layout.progress.belongings.owned = {{"antidote", 1}, {"health_potion", 2}};
    Bout bout{BotStyle::Careful, layout};
    bout.wound("hero", wound);

    EXPECT_TRUE(bout.play());
    EXPECT_EQ(bout.healthOf("hero"), health);
  }
}

TEST(BotErrands, GathersGoldBehindAboveAndInUrns) {
  Bout bout{BotStyle::Careful,
            hallWith({spawn("coin", 9), spawn("gem", 20, 4.5F), spawn("urn", 30)})};

  EXPECT_TRUE(bout.play());
  EXPECT_EQ(bout.simulation().view().hero.gold, 8);
}

TEST(BotErrands, GivesUpOnAQuestGiverWhoWantsSomethingElse) {
  const char* other = R"("with": {"npc": {"quest": {"wants": "antidote"}}})";
  Layout layout = hallWith({spawn("philosopher", 20, 1, other)});
  Belongings& belongings = layout.progress.belongings;
  belongings.owned = {{"scroll", 3}};
  belongings.quest = {.stage = QuestLog::Stage::Active, .wants = "scroll", .count = 3};
  Bout bout{BotStyle::Careful, layout};

  EXPECT_TRUE(bout.play());
  EXPECT_EQ(bout.simulation().view().hero.quest.stage, QuestLog::Stage::Active);
}

TEST(BotErrands, KnowsAnExitInAnyLetterCase) {
  const char* capital = R"("with": {"marker": {"role": "Exit"}})";
  Bout bout{BotStyle::Careful, Layout{.spawns = {spawn("hero", 30), spawn("exit", 5, 1, capital)}}};

  EXPECT_TRUE(bout.play(10 * ticksPerSecond));
}

TEST(BotErrands, LeavesWhatCannotBeReached) {
  Bout bout{BotStyle::Careful, hallWith({spawn("gem", 20, 7.9F)})};

  EXPECT_TRUE(bout.play(10 * ticksPerSecond));
}

TEST(BotErrands, BreaksAnUrnThatComesBackOnlyOnce) {
  Bout bout{BotStyle::Careful, hallWith({spawn("urn", 20, 1, R"("returnsAfter": 0.2)")})};

  EXPECT_TRUE(bout.play());
  EXPECT_EQ(bout.count(deathOf("urn-1")), 1);
}

TEST(BotErrands, BringsTheScrollsBackToThePhilosopher) {
  Bout bout{BotStyle::Careful, hallWith({spawn("philosopher", 16), spawn("scroll", 22),
                                         spawn("scroll", 24), spawn("scroll", 26)})};

  EXPECT_TRUE(bout.play());
  EXPECT_EQ(bout.simulation().view().hero.quest.stage, QuestLog::Stage::Done);
}

TEST(BotErrands, BothLightACheckpointThatIsOffTheWay) {
  for (const BotStyle style : {BotStyle::Careful, BotStyle::Careless}) {
    Bout bout{style, hallWith({spawn("checkpoint", 4)})};

    EXPECT_TRUE(bout.play());
    EXPECT_EQ(bout.all<journal::CheckpointReached>().size(), 1U);
  }
}

}  // namespace anabasis
