#include <gmock/gmock.h>

#include "app/Player.hpp"

namespace anabasis {
namespace {

PlayScreen& levelInPlay(Player& player) {
  return dynamic_cast<PlayScreen&>(player.game().screen());
}

/// Takes the first coin honestly, then goes back a tick and runs past the checkpoint and the
/// second.
void cheatPastTheCheckpoint(Player& player) {
  player.launch();
  player.beginNewGame();
  player.runRightUntil([&] { return player.view().hero.gold == 1; });
  player.wait(30);
  PlayScreen& screen = levelInPlay(player);
  screen.bench().seek(screen.bench().now() - 1);
  screen.followBench();
  player.runRightUntil([&] { return player.view().hero.gold == 2; });
}

TEST(InspectorSave, NothingThatAnExperimentWinsIsSavedByACheckpointAnExitOrQuitting) {
  Player player;
  cheatPastTheCheckpoint(player);
  player.runRightUntil([&] { return !levelInPlay(player).bench().isRunning(); });
  player.wait(120);

  player.game().quit();

  const SavedGame saved = player.savedOnDisk();
  EXPECT_EQ(saved.level, "one");
  EXPECT_TRUE(saved.checkpoint.empty());
  EXPECT_EQ(saved.progress.belongings.gold, 1);
}

TEST(InspectorSave, RestartingDoesNotKeepACheckpointThatOnlyAnExperimentReached) {
  Player player;
  cheatPastTheCheckpoint(player);
  ASSERT_FALSE(levelInPlay(player).bench().simulation().checkpoint().empty());

  player.pause();
  player.choose("Restart from checkpoint");

  EXPECT_FLOAT_EQ(player.heroAt().x, 5.5F);
  EXPECT_TRUE(player.savedOnDisk().checkpoint.empty());
}

TEST(InspectorSave, TheMarkOfASaveFadesWhileTheGameIsHeldStill) {
  Player player;
  player.launch();
  player.beginNewGame();
  player.runRightUntil([&] { return player.game().notices().showsSaved(); });
  const Ticks held = player.run().ticks();

  for (int frame = 0; frame < 100; ++frame) {
    player.game().update(std::chrono::milliseconds{100}, {});
  }

  EXPECT_FALSE(player.game().notices().showsSaved());
  EXPECT_EQ(player.run().ticks(), held);
}

TEST(InspectorSave, BackInTheRealRunSavingGoesOn) {
  Player player;
  cheatPastTheCheckpoint(player);

  levelInPlay(player).bench().returnToTheRun();
  levelInPlay(player).followBench();
  EXPECT_EQ(player.view().hero.gold, 1);
  player.runToTheResults();

  EXPECT_EQ(player.savedOnDisk().level, "two");
  EXPECT_EQ(player.savedOnDisk().progress.belongings.gold, 2);
}

TEST(InspectorSave, TheSecondLevelIsScrubbedFromItsOwnStart) {
  Player player;
  player.launch();
  player.beginNewGame();
  player.runToTheResults();
  player.choose("Climb on");
  player.runRightUntil([&] { return player.view().hero.gold == 3; });
  Workbench& bench = levelInPlay(player).bench();

  bench.seek(0);
  EXPECT_EQ(bench.simulation().view().hero.gold, 2);
  bench.seek(bench.length());

  EXPECT_EQ(bench.simulation().hash(), player.run().simulation().hash());
}

TEST(InspectorSave, OrdinaryPlayBuildsNoWorkbenchEvenAfterAnEarlierLevelWasInspected) {
  Player player;
  player.launch();
  player.beginNewGame();
  player.runToTheResults();
  EXPECT_FALSE(levelInPlay(player).playthrough().hasBench());

  EXPECT_EQ(levelInPlay(player).bench().length(), player.run().ticks());
  player.choose("Climb on");
  player.runToTheResults();

  EXPECT_FALSE(levelInPlay(player).playthrough().hasBench());
}

}  // namespace
}  // namespace anabasis
