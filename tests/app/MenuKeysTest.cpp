#include <gmock/gmock.h>

#include "app/Player.hpp"
#include "app/screens/StoryScreen.hpp"

namespace anabasis {
namespace {

using testing::Contains;
using testing::IsEmpty;

constexpr const char* hermesAndGold = R"({"kind": "hermes", "x": 4.5, "y": 1},
    {"kind": "gem", "x": 5.5, "y": 1, "with": {"pickup": {"gold": 30}}})";

void tapInTurn(Player& player, std::initializer_list<Control> controls) {
  for (const Control control : controls) {
    player.tap(control);
    player.wait(5);
  }
}

void openTheShop(Player& player, const Options& options = {}) {
  player.launch(options);
  player.beginNewGame();
  player.wait(10);
  tapInTurn(player, {Key::F});
  ASSERT_TRUE(player.view().shop);
}

TEST(ShopMenu, ChooseBuysAndBackClosesAndARecordingReplaysThem) {
  for (const auto& [choose, back] :
       {std::pair<Control, Control>{Key::Enter, Key::Escape}, {Player::padA, Player::padB}}) {
    Player player{Device::Keyboard, hermesAndGold};
    const std::filesystem::path recording = player.folder().path() / "run.json";
    openTheShop(player, {.run = {.record = recording}});

    tapInTurn(player, {choose, back, Key::Enter});
    EXPECT_EQ(player.view().hero.gold, 30 - 12);
    EXPECT_FALSE(player.view().shop);
    EXPECT_THAT(player.labels(), IsEmpty());

    player.game().quit();
    const std::uint64_t hash = player.run().simulation().hash();
    player.launch({.run = {.input = recording}});
    player.waitUntil([&] { return player.game().hasQuit(); });
    EXPECT_EQ(player.run().simulation().hash(), hash);
  }
}

TEST(ShopMenu, KeepsTheMenusKeysWhateverIsBound) {
  Player player{Device::Keyboard, hermesAndGold};
  player.folder().write(
      "config/settings.json",
      R"({"format": 1, "bindings": {"down": {"keys": ["g"]}, "attack": {"keys": ["h"]}}})");
  openTheShop(player);
  ASSERT_THAT(player.warnings(), IsEmpty());

  tapInTurn(player, {Key::Down, Key::G, Key::Up, Key::Enter});
  EXPECT_EQ(player.savedOnDisk().progress.belongings.owned.at("regeneration_potion"), 1);
}

TEST(ShopMenu, SpaceJumpsAndBuysNothing) {
  Player player{Device::Keyboard, hermesAndGold};
  openTheShop(player);
  const float floor = player.heroAt().y;

  tapInTurn(player, {Key::Space});
  EXPECT_GT(player.heroAt().y, floor);
  EXPECT_EQ(player.view().hero.gold, 30);
}

TEST(ShopMenu, EscClosesItWhileInteractIsHeldAndASecondEscPauses) {
  Player player{Device::Keyboard, hermesAndGold};
  openTheShop(player);
  tapInTurn(player, {Key::F});
  player.press(Key::F);
  player.wait(5);
  ASSERT_TRUE(player.view().shop);

  tapInTurn(player, {Key::Escape});
  EXPECT_FALSE(player.view().shop);

  player.release(Key::F);
  tapInTurn(player, {Key::F});
  player.tap(Key::Escape);
  player.tap(Key::Escape);
  player.choose("Resume");
  player.wait(5);
  EXPECT_FALSE(player.view().shop);
}

/// Plays to the last level's exit, and goes on tapping `control` for five seconds.
void tapThroughTheLastDoor(Player& player, Control control, Ticks held, Ticks released) {
  player.folder().write("content/campaign.json", R"({"format": 1, "levels": ["one"]})");
  player.launch();
  player.beginNewGame();
  player.runRightUntil([&] { return player.run().levelIsFinished(); });
  for (Ticks tick = 0; tick < 5 * ticksPerSecond; tick += held + released) {
    player.press(control);
    player.wait(held);
    player.release(control);
    player.wait(released);
  }
}

TEST(KeysFromPlay, WorkNoMenuUntilTheyHaveRested) {
  for (const auto& [control, held, released] : {std::tuple<Control, Ticks, Ticks>{Key::Space, 3, 5},
                                                {Key::Space, 40, 40},
                                                {Player::padA, 3, 20},
                                                {Player::padB, 3, 20},
                                                {Key::Down, 3, 20}}) {
    Player player;
    tapThroughTheLastDoor(player, control, held, released);
    ASSERT_THAT(player.labels(), Contains("Go on"));
    EXPECT_EQ(player.game().screen().page()->menu().selected(), 0U);

    player.wait(ticksPerSecond);
    player.tap(Key::Space);
    EXPECT_EQ(player.screen<StoryScreen>().story().current(), 0U);
  }
}

TEST(KeysFromPlay, TurnNoPanelOfTheEndingWhileOtherKeysWorkAtOnce) {
  Player player;
  tapThroughTheLastDoor(player, Key::Space, 3, 5);

  tapInTurn(player, {Key::Enter, Key::Space, Key::Space});
  EXPECT_EQ(player.screen<StoryScreen>().story().current(), 0U);
  player.tap(Key::Enter);
  EXPECT_EQ(player.screen<StoryScreen>().story().current(), 1U);
}

TEST(KeysFromPlay, WorkAtOnceInThePauseMenu) {
  Player player;
  player.launch({.run = {.level = "one"}});

  tapInTurn(player, {Key::Space, Key::Escape, Key::Space});
  EXPECT_THAT(player.labels(), IsEmpty());
}

}  // namespace
}  // namespace anabasis
