#include <gmock/gmock.h>

#include "app/Player.hpp"
#include "app/screens/ResultsScreen.hpp"
#include "app/screens/TitleScreen.hpp"
#include "data/Json.hpp"

namespace anabasis {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(BadContent, ANextLevelLeadsToTheTitleAndOnceMendedContinuesWithNothingLost) {
  const std::string unknownProp =
      R"({"format": 1, "map": ["@.E", "###"], "decor": [{"prop": "olvie", "x": 1, "y": 1}]})";
  for (const std::string& bad : {std::string{R"({"format": 1, "ma)"}, unknownProp}) {
    Player player;
    const std::string good = readWholeFile(player.folder().path() / "content/levels/two.json");
    player.launch();
    player.beginNewGame();
    player.folder().write("content/levels/two.json", bad);
    player.runToTheResults();
    player.choose("Climb on");
    EXPECT_THAT(player.warnings(), Contains(HasSubstr("cannot be played")));
    EXPECT_THAT(player.log(), HasSubstr("two.json:1:"));
    player.choose("Continue");
    EXPECT_TRUE(player.isOn<TitleScreen>());

    player.folder().write("content/levels/two.json", good);
    player.choose("Continue");
    EXPECT_EQ(player.run().simulation().level().id, "two");
    EXPECT_EQ(player.view().hero.gold, 2);
  }
}

TEST(BadContent, ALevelBehindTheTitleIsToldOfOnceAndTheMenuStaysAsItWas) {
  Player player;
  player.folder().write("content/levels/two.json", "{");
  player.launch();
  player.choose("Trials");
  player.wait(5 * ticksPerSecond);
  EXPECT_THAT(player.warnings(), ElementsAre(HasSubstr("behind the title")));
  player.wait(10 * ticksPerSecond);
  EXPECT_THAT(player.warnings(), ElementsAre());
  EXPECT_THAT(player.labels(), ElementsAre("A trial", "Back"));
}

TEST(BadContent, AStoryIsSkippedAndTheGameCanStillBeFinished) {
  Player player;
  player.folder().write("content/story.json", R"({"format": 1, "openin": {}})");
  player.launch();
  player.choose("New game");
  player.choose("Normal");
  EXPECT_THAT(player.warnings(), ElementsAre(HasSubstr("story cannot be read")));
  player.runToTheResults();
  player.choose("Climb on");
  player.runToTheResults();
  player.choose("Go on");
  EXPECT_EQ(player.screen<ResultsScreen>().levels().size(), 2U);
}

TEST(BadContent, AHalfWrittenFigureLeavesTheIdleTitleAndContinueStanding) {
  Player player;
  player.launch();
  player.beginNewGame();
  player.game().quit();
  const std::string figure =
      player.folder().write("content/figures/hero.json", R"({"format": 1, "ri)");

  player.launch();
  player.wait(5 * ticksPerSecond);
  EXPECT_THAT(player.warnings(), ElementsAre(HasSubstr("behind the title")));
  player.choose("Continue");
  EXPECT_TRUE(player.isOn<TitleScreen>());
  EXPECT_THAT(player.log(), HasSubstr("figures/hero.json:1:"));

  std::filesystem::remove(figure);
  player.choose("Continue");
  EXPECT_EQ(player.run().simulation().level().id, "one");
}

TEST(BadContent, AFaultyTitleOffersToTryAgain) {
  Player player;
  const std::string title = player.folder().write("content/title.json", "{");
  player.launch();
  EXPECT_THAT(player.labels(), Contains("Try again"));

  std::filesystem::remove(title);
  player.choose("Try again");
  EXPECT_TRUE(player.isOn<TitleScreen>());
}

TEST(BadContent, AFileThatIsNotReadIsNamed) {
  Player player;
  player.folder().write("content/Creatures/imp.json", "{}");
  player.launch();
  EXPECT_THAT(player.warnings(), ElementsAre(HasSubstr("are not read")));
  EXPECT_THAT(player.log(), HasSubstr("Creatures/imp.json"));
}

TEST(BadContent, ALevelWithADotInItsNameIsSoundAndItsSaveContinues) {
  Player player;
  player.folder().write("content/levels/Act 1. The Pit.json",
                        readWholeFile(player.folder().path() / "content/levels/one.json"));
  player.folder().write("content/campaign.json", R"({"format": 1, "levels": ["Act 1. The Pit"]})");
  player.launch();
  player.beginNewGame();
  player.game().quit();

  player.launch();
  player.choose("Continue");
  EXPECT_EQ(player.run().simulation().level().id, "Act 1. The Pit");
}

TEST(BadContent, StillEndsAScriptedRun) {
  Player player;
  player.folder().write("content/levels/two.json", "{");
  player.launch({.run = {.campaign = true, .bot = BotStyle::Careful}});
  EXPECT_THROW(player.wait(20 * ticksPerSecond), DataError);
}

}  // namespace
}  // namespace anabasis
