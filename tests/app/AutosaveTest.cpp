#include <gmock/gmock.h>

#include "app/Player.hpp"
#include "app/screens/ResultsScreen.hpp"

namespace anabasis {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

void takeCoins(Player& player, int gold) {
  player.runRightUntil([&] { return player.view().hero.gold == gold; });
}

TEST(Autosave, ACheckpointSavesAndShowsTheMarkAndContinueStartsThere) {
  Player player;
  player.launch();
  EXPECT_THAT(player.labels(), ElementsAre("New game", "Trials", "Settings", "Quit"));
  player.beginNewGame("Hard");
  player.waitUntil([&] { return !player.game().notices().showsSaved(); });
  player.runRightUntil([&] { return player.game().notices().showsSaved(); });

  // Launching again without quitting is what a kill leaves.
  player.launch();
  player.choose("Continue");
  EXPECT_FLOAT_EQ(player.heroAt().x, 11.5F);
  EXPECT_EQ(player.view().hero.gold, 1);
  EXPECT_EQ(player.run().simulation().settings().difficulty, Difficulty::Hard);
}

TEST(Autosave, EveryWayOfLeavingSaves) {
  for (const std::string way : {"Quit", "Title screen", "Restart from checkpoint", "close"}) {
    Player player;
    player.launch();
    player.beginNewGame();
    takeCoins(player, 1);
    ASSERT_EQ(player.savedOnDisk().progress.belongings.gold, 0);
    player.pause();
    way == "close" ? player.send(sf::Event::Closed) : player.choose(way);
    EXPECT_EQ(player.savedOnDisk().progress.belongings.gold, 1) << way;
  }
}

TEST(Autosave, AnExitSavesTheStartOfTheNextLevel) {
  Player player;
  player.launch();
  player.beginNewGame();
  player.runToTheResults();
  player.launch();
  player.choose("Continue");
  EXPECT_EQ(player.run().simulation().level().id, "two");
  EXPECT_FLOAT_EQ(player.heroAt().x, 5.5F);
}

TEST(Autosave, ANewGameAsksBeforeItReplacesTheSave) {
  Player player;
  player.launch();
  player.beginNewGame();
  takeCoins(player, 2);
  player.game().quit();
  player.launch();
  player.choose("New game");
  player.choose("Easy");
  player.tap(Key::Enter);
  player.game().quit();
  EXPECT_EQ(player.savedOnDisk().progress.belongings.gold, 2);

  player.launch();
  player.beginNewGame("Easy");
  EXPECT_EQ(player.savedOnDisk().progress.belongings.gold, 0);
  EXPECT_EQ(player.savedOnDisk().difficulty, Difficulty::Easy);
}

TEST(Autosave, TrialsAndRunsFromTheCommandLineLeaveTheSaveAlone) {
  Player player;
  player.launch();
  player.beginNewGame();
  const std::string before = readWholeFile(player.files().save);
  const std::string script = player.folder().write(
      "in.json", R"({"format": 1, "inputs": [{"tick": 0, "hold": ["right"]}]})");
  for (const RunRequest& request :
       {RunRequest{}, {.level = "one"}, {.campaign = true}, {.input = script, .campaign = true}}) {
    player.launch({.run = request});
    if (!player.isOn<PlayScreen>()) {
      player.choose("Trials");
      player.choose("A trial");
    }
    takeCoins(player, 2);
    player.game().quit();
    EXPECT_EQ(readWholeFile(player.files().save), before);
  }
}

TEST(Autosave, AFailedWriteIsShownAndNothingIsLostWithoutAsking) {
  Player player;
  player.folder().write("data", "a file where the folder should be");
  player.launch();
  player.beginNewGame();
  EXPECT_THAT(player.warnings(), ElementsAre("The game could not be saved."));
  EXPECT_THAT(player.log(), HasSubstr("save.json: cannot be written"));
  EXPECT_FALSE(player.game().notices().showsSaved());

  takeCoins(player, 1);
  player.pause();
  player.choose("Title screen");
  player.choose("Continue");
  EXPECT_EQ(player.view().hero.gold, 1);
  player.pause();
  player.choose("Quit");
  EXPECT_FALSE(player.game().hasQuit());
  player.choose("Quit all the same");
  EXPECT_TRUE(player.game().hasQuit());
}

TEST(Autosave, QuittingAtTheTitleAsksAboutAnUnwrittenGameAndWritesItIfItNowCan) {
  for (const std::string way : {"Quit", "close"}) {
    Player player;
    const std::string obstacle = player.folder().write("data", "a file where the folder should be");
    player.launch();
    player.beginNewGame();
    takeCoins(player, 1);
    player.pause();
    player.choose("Title screen");
    player.choose("Quit");
    player.choose("Stay");

    std::filesystem::remove(obstacle);
    way == "close" ? player.send(sf::Event::Closed) : player.choose(way);
    EXPECT_TRUE(player.game().hasQuit());
    EXPECT_EQ(player.savedOnDisk().progress.belongings.gold, 1) << way;
  }
}

TEST(Autosave, ANewGameSaysWhereItPutASaveFromANewerVersion) {
  Player player;
  player.folder().write("data/save.json", R"({"format": 2})");
  player.launch();
  player.beginNewGame();
  EXPECT_THAT(player.warnings(), Contains(HasSubstr("set aside")));
  EXPECT_THAT(player.log(), HasSubstr("save.json.unreadable-1"));
}

TEST(Autosave, RestartingKeepsTheDifficultyAndGivesNoLootTwice) {
  Player player;
  player.launch();
  player.beginNewGame("Hard");
  for (int lap = 0; lap < 3; ++lap) {
    player.runToTheResults();
    EXPECT_EQ(player.view().hero.gold, 2);
    player.choose("Restart from checkpoint");
  }
  player.runToTheResults();
  player.choose("Climb on");
  EXPECT_EQ(player.run().simulation().settings().difficulty, Difficulty::Hard);
  EXPECT_EQ(player.savedOnDisk().difficulty, Difficulty::Hard);
}

TEST(Autosave, ADamagedSaveIsToldOfAndItsBackupContinues) {
  Player player;
  player.launch();
  player.beginNewGame();
  takeCoins(player, 2);
  player.game().quit();
  player.folder().write("data/save.json", R"({"format": 1, "lev)");
  player.launch();
  EXPECT_THAT(player.warnings(), Contains(HasSubstr("damaged")));
  player.choose("Continue");
  EXPECT_EQ(player.view().hero.gold, 1);
}

TEST(WholeGame, ItsResultsListEachLevelWithTheTimeBeforeASaveToo) {
  Player player;
  player.launch();
  player.beginNewGame();
  player.wait(600);
  player.game().quit();
  player.launch();
  player.choose("Continue");
  player.runToTheResults();
  const Ticks rest = player.run().ticks();
  player.choose("Climb on");
  player.runToTheResults();
  player.choose("Go on");
  EXPECT_FALSE(player.game().notices().showsSaved());
  player.pause();
  player.choose("Skip the story");

  const std::vector<LevelResult>& levels = player.screen<ResultsScreen>().levels();
  ASSERT_EQ(levels.size(), 2U);
  EXPECT_EQ(levels[0].name, "First");
  EXPECT_EQ(levels[0].tally.ticks, 600 + rest);
  EXPECT_EQ(levels[1].name, "Second");
  EXPECT_TRUE(player.savedOnDisk().finished);
}

TEST(WholeGame, ARecordingOfAContinuedAssistedGameReplaysAcrossLevels) {
  Player player{Device::Keyboard, R"({"kind": "skeleton", "x": 13, "y": 1})"};
  player.folder().write("config/settings.json", R"({"format": 1, "invulnerable": true})");
  player.launch();
  player.beginNewGame();
  takeCoins(player, 2);
  player.game().quit();
  const std::filesystem::path recording = player.folder().path() / "run.json";
  player.launch({.run = {.record = recording}});
  player.choose("Continue");
  player.wait(300);
  player.runToTheResults();
  player.choose("Climb on");
  takeCoins(player, 3);
  player.game().quit();
  const SavedGame played = player.run().savedGame();
  const std::uint64_t hash = player.run().simulation().hash();

  std::filesystem::remove(player.files().settings);
  player.launch({.run = {.input = recording}});
  player.waitUntil([&] { return player.game().hasQuit(); });
  EXPECT_EQ(player.run().savedGame(), played);
  EXPECT_EQ(player.run().simulation().hash(), hash);
}

}  // namespace
}  // namespace anabasis
