#include "app/WindowTest.hpp"
#include "data/Json.hpp"
#include "presentation/art/Ink.hpp"
#include "world/save/SavedGame.hpp"

namespace anabasis {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The philosopher and the wizard are within two tiles of the hero, so they stand still. Hermes is
/// against the wall, where the hero stops however long he runs.
constexpr const char* marketSpawns = R"(
    {"kind": "philosopher", "x": 3.2, "y": 3},
    {"kind": "wizard", "id": "wizard", "x": 5.7, "y": 3, "with": {"health": 5}},
    {"kind": "gem", "x": 12, "y": 3, "with": {"pickup": {"gold": 30}}},
    {"kind": "coin", "id": "last", "x": 23.8, "y": 3},
    {"kind": "hermes", "id": "hermes", "x": 23, "y": 3,
     "with": {"tasks": [{"type": "standStill", "priority": 5, "range": 30}]}})";

TEST_F(WindowTest, ContinueFindsGoldItemsQuestAndTheDeadAsTheyWereLeft) {
  folder().write("content/campaign.json", R"({"format": 1, "levels": ["market"]})");
  folder().write("content/levels/market.json", readWholeFile(writeHall(marketSpawns)));
  const auto saved = [this] {
    return readSavedGame(readJsonFile(file("data/anabasis/campaigns/content-1/save.json")));
  };
  const Words arguments{"--content", file("content"), "--trace"};

  auto game = startGame(arguments);
  // New game, Normal, and skip the opening.
  xdotool({"windowfocus", "--sync", gameWindow(), "key", "Return", "Return", "Escape", "Return"});
  game->awaitLine(R"("entity":"wizard")");
  xdotool({"key", "f", "j"});
  game->awaitLine(R"("event":"death","entity":"wizard")");
  xdotool({"keydown", "d"});
  game->awaitLine(R"("pickup","entity":"last")");
  xdotool({"keyup", "d", "key", "f"});
  game->awaitLine(R"("event":"shop","open":true)");
  xdotool({"key", "j"});
  game->awaitLine(R"("event":"buy","item":"health_potion","price":12)");
  xdotool({"key", "p", "Up", "Return"});
  ASSERT_EQ(game->awaitExit(), 0) << game->errors();

  EXPECT_FALSE(std::filesystem::exists(file("data/anabasis/save.json")));
  const Progress left = saved().progress;
  EXPECT_EQ(left.belongings.gold, 30 + 1 + 1 - 12);
  EXPECT_EQ(left.belongings.owned.at("health_potion"), 1);
  EXPECT_EQ(left.belongings.quest.stage, QuestLog::Stage::Active);
  EXPECT_TRUE(left.gone.at("market").contains("wizard"));

  // He runs the same way again, to a checkpoint that was not there before.
  const Ticks played = saved().total().ticks;
  folder().write(
      "content/levels/market.json",
      readWholeFile(
          writeHall(marketSpawns + std::string{R"(, {"kind": "checkpoint", "x": 23.8, "y": 3})"})));
  game = startGame(arguments);
  xdotool({"windowfocus", "--sync", gameWindow(), "key", "Return"});
  game->awaitLine(R"("entity":"hermes")");
  xdotool({"keydown", "d"});
  const Ticks arrived = tickOf(game->awaitLine(R"("event":"checkpoint")"));
  xdotool({"keyup", "d", "key", "f"});
  const Ticks opened = tickOf(game->awaitLine(R"("event":"shop","open":true)"));
  game->askToQuit();
  ASSERT_EQ(game->awaitExit(), 0) << game->errors();
  EXPECT_THAT(game->output(), Not(HasSubstr("wizard")));
  EXPECT_THAT(game->output(), Not(HasSubstr("pickup")));

  // The signal saved the world as it then was, which holds all that the first game left.
  ASSERT_GT(opened, arrived);
  EXPECT_GT(saved().total().ticks, played + opened);
  EXPECT_EQ(saved().progress, left);
}

TEST_F(WindowTest, AFailedSaveIsDrawnOnTheScreen) {
  folder().write("content/campaign.json", R"({"format": 1, "levels": ["hall"]})");
  folder().write("content/levels/hall.json", readWholeFile(writeHall()));
  const auto scarletAtTheFoot = [this] {
    const auto game =
        startGame({"--content", file("content"), "--trace", "--screenshot", file("last.png")});
    xdotool({"windowfocus", "--sync", gameWindow(), "key", "Return", "Return", "Escape", "Return"});
    game->awaitLine(R"("event":"task")");
    game->askToQuit();
    EXPECT_EQ(game->awaitExit(), 0) << game->errors();
    sf::Image frame;
    EXPECT_TRUE(frame.loadFromFile(file("last.png")));
    return frame.getPixel(900, 707) == ink::scarlet;
  };
  EXPECT_FALSE(scarletAtTheFoot());
  setVariable("XDG_DATA_HOME", folder().write("blocked", "a file where the folder should be"));
  EXPECT_TRUE(scarletAtTheFoot());
}

}  // namespace
}  // namespace anabasis
