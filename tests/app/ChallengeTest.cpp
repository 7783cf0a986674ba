#include <gmock/gmock.h>

#include "app/Player.hpp"
#include "app/WindowTest.hpp"
#include "app/screens/ChallengeScreen.hpp"
#include "app/screens/TitleMenuData.hpp"
#include "data/Json.hpp"

namespace anabasis {
namespace {

/// A corridor takes about two seconds.
constexpr const char* titleWithChallenges = R"({"format": 1, "game": {"title": "New game"},
    "challenges": {
      "levels": [{"level": "one", "title": "Easy going", "par": 60},
                 {"level": "two", "title": "Too quick", "par": 1}],
      "duels": [{"level": "one", "title": "A", "par": 60}, {"level": "gone", "title": "B", "par": 60},
                {"level": "two", "title": "C", "par": 60}],
      "rush": {"title": "All", "par": 60}}})";

class Challenges : public testing::Test {
 protected:
  void SetUp() override {
    player.folder().write("content/title.json", titleWithChallenges);
    player.launch();
  }

  const ChallengeCard& card(std::size_t row) const {
    return player.screen<ChallengeScreen>().cards().at(row);
  }
  /// Plays the challenge, goes back to its list, and returns its time.
  Ticks finish(const std::string& title) {
    player.choose(title);
    player.runToTheResults();
    const Ticks ticks = player.run().ticks();
    player.choose("Choose another");
    return ticks;
  }

  Player player;
};

TEST_F(Challenges, ATimeAndItsMedalsAreThereAtTheNextLaunch) {
  player.choose("Levels");
  EXPECT_EQ(card(0).record, std::nullopt);
  const Ticks first = finish("Easy going");
  const Ticks second = finish("Too quick");
  EXPECT_EQ(player.game().screen().page()->menu().selected(), 1U);

  player.launch();
  player.choose("Levels");

  EXPECT_EQ(card(0).record, (ChallengeRecord{first, {Medal::Speed, Medal::Unhurt}}));
  EXPECT_EQ(card(1).record, (ChallengeRecord{second, {Medal::Unhurt}}));
  EXPECT_FALSE(card(0).assisted);
  EXPECT_FALSE(std::filesystem::exists(player.files().save));
}

TEST_F(Challenges, LeftAndRightChooseTheDifficultyThatIsPlayedAndShown) {
  player.choose("Levels");
  player.tap(Key::Right);
  player.choose("Easy going");
  EXPECT_EQ(player.run().simulation().settings().difficulty, Difficulty::Hard);
  player.runToTheResults();
  player.choose("Choose another");

  EXPECT_NE(card(0).record, std::nullopt);
  player.tap(Key::Left);
  EXPECT_EQ(card(0).record, std::nullopt);
}

TEST_F(Challenges, AnAssistedRecordIsMarkedAndGivesWayToOneWithoutHelp) {
  player.launch({.run = {.invulnerable = true}});
  player.choose("Levels");
  finish("Easy going");
  EXPECT_TRUE(card(0).assisted);

  player.launch();
  player.choose("Levels");
  player.choose("Easy going");
  player.wait(ticksPerSecond);
  player.runToTheResults();
  const Ticks slower = player.run().ticks();
  player.choose("Choose another");

  EXPECT_FALSE(card(0).assisted);
  EXPECT_EQ(card(0).record.value().ticks, slower);
}

TEST_F(Challenges, TheRushAddsUpEveryDuelThatExistsAndARestartBeginsItAgain) {
  player.choose("Duels");
  EXPECT_THAT(player.labels(), testing::ElementsAre("A", "C", "All", "Back"));
  player.choose("All");
  player.runToTheResults();
  player.choose("Next duel");
  player.pause();
  player.choose("Start over");
  EXPECT_EQ(player.run().simulation().level().id, "one");

  player.runToTheResults();
  const Ticks first = player.run().ticks();
  EXPECT_FALSE(std::filesystem::exists(player.files().records));
  const Ticks second = finish("Next duel");

  EXPECT_EQ(card(2).record.value().ticks, first + second);
  EXPECT_EQ(card(0).record, std::nullopt);
}

TEST_F(Challenges, DamagedRecordsAreToldOfAndLeftAsTheyAre) {
  player.folder().write("data/records.json", "{");
  player.choose("Levels");
  finish("Easy going");

  EXPECT_THAT(player.warnings(), testing::Contains("This time and its medals cannot be saved."));
  EXPECT_EQ(readWholeFile(player.files().records), "{");
}

TEST(ShippedChallenges, CoverTheCampaignAndEveryDuel) {
  const Content content{ContentFiles::shipped()};
  const TitleMenuData menuData = TitleMenuData::read(content.files());
  std::vector<std::string> levels;
  for (const Challenge& level : menuData.challengesIn(Challenge::List::Levels)) {
    levels.push_back(level.id);
    EXPECT_EQ(level.title, titleOfLevel(content.files(), level.id));
  }
  EXPECT_EQ(levels, content.campaign());
  std::vector<std::string> duels = content.files().namesIn("levels");
  std::erase_if(duels, [](const std::string& name) { return !name.starts_with("duel-"); });
  EXPECT_THAT(menuData.challenges.back().levels, testing::UnorderedElementsAreArray(duels));
}

TEST_F(WindowTest, ALevelPickedAtTheTitleEarnsAMedalAndLeavesTheSaveAlone) {
  folder().write("content/title.json", R"({"format": 1, "game": {"title": "New game"},
      "challenges": {"levels": [{"level": "hall", "title": "The hall", "par": 600}]}})");
  folder().write("content/levels/hall.json",
                 readWholeFile(writeHall(R"({"kind": "exit", "x": 7, "y": 3})")));
  const std::string save = toJson(SavedGame{.level = "nether"});
  folder().write("data/anabasis/save.json", save);

  const auto game = startGame({"--content", file("content"), "--trace"});
  // Past Continue and New game, to Levels.
  xdotool({"windowfocus", "--sync", gameWindow(), "key", "Down", "Down", "Return", "Return"});
  game->awaitLine(R"("event":"task")");
  xdotool({"keydown", "d"});
  game->awaitLine(R"("event":"exit")");
  xdotool({"keyup", "d"});
  game->askToQuit();
  ASSERT_EQ(game->awaitExit(), 0) << game->errors();

  const ChallengeRecords records = loadRecords(file("data/anabasis/records.json"));
  EXPECT_EQ(records.at({"content", "hall"}).medals, (std::set{Medal::Speed, Medal::Unhurt}));
  EXPECT_EQ(readWholeFile(file("data/anabasis/save.json")), save);
}

}  // namespace
}  // namespace anabasis
