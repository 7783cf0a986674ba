#include <fmt/format.h>
#include <gmock/gmock.h>

#include "app/Player.hpp"
#include "app/ScopedVariable.hpp"
#include "app/screens/ModListScreen.hpp"
#include "app/screens/TitleScreen.hpp"
#include "presentation/ui/pages/ModPages.hpp"

namespace anabasis {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void writeModLevel(const Player& player, const std::string& path, const std::string& name) {
  player.folder().write("mods/" + path + ".json", R"({"format": 1, "name": ")" + name + R"(",
      "map": ["..............", "..............", "..............", ".@.o..K....E..", "##############"]})");
}

void openModList(Player& player) {
  player.keepMods();
  player.launch();
  player.choose("Mods");
}

const ModCard& selectedModCard(const Player& player) {
  return *player.screen<ModListScreen>().card();
}

void leaveForTheTitle(Player& player) {
  player.pause();
  player.choose("Title screen");
}

TEST(ModMenu, WithNoModsItMakesTheirFolderAndLeadsBack) {
  Player player;
  openModList(player);

  EXPECT_THAT(player.labels(), ElementsAre("Back"));
  EXPECT_TRUE(std::filesystem::is_directory(player.files().mods));
  player.tap(Key::Escape);
  EXPECT_TRUE(player.isOn<TitleScreen>());
}

TEST(ModMenu, AModsCampaignHasItsOwnSaveAndTheGameIsPlainAgainAfterwards) {
  for (const Device device : {Device::Keyboard, Device::Pad}) {
    Player player{device};
    player.folder().write("mods/pit/mod.json", R"({"format": 1, "title": "Λάκκος 穴"})");
    player.folder().write("mods/pit/campaign.json", R"({"format": 1, "levels": ["z", "a"]})");
    writeModLevel(player, "pit/levels/z", "Rim");
    writeModLevel(player, "pit/levels/a", "Floor");
    writeModLevel(player, "pit/levels/one", "Impostor");
    player.keepMods();
    player.launch();
    player.beginNewGame();
    leaveForTheTitle(player);
    const std::string mainSave = readWholeFile(player.files().save);

    player.choose("Mods");
    EXPECT_THAT(selectedModCard(player).campaign, ElementsAre("Rim", "Floor"));
    EXPECT_THAT(selectedModCard(player).levels, ElementsAre("Impostor"));
    player.choose("Λάκκος 穴");
    EXPECT_THAT(player.labels(), ElementsAre("New game", "Rim", "Floor", "Impostor", "Back"));
    player.beginNewGame();
    player.runToTheResults();
    player.wait(ticksPerSecond);
    player.choose("Climb on");
    leaveForTheTitle(player);
    EXPECT_EQ(readWholeFile(player.files().save), mainSave);

    player.choose("Continue");
    EXPECT_EQ(player.run().simulation().level().name, "First");

    openModList(player);
    player.choose("Λάκκος 穴");
    player.choose("Continue");
    EXPECT_EQ(player.run().simulation().level().name, "Floor");
    EXPECT_THAT(player.warnings(), testing::IsEmpty());
  }
}

TEST(ModMenu, AModWithNoCampaignPlaysTheGamesInASaveOfItsOwn) {
  Player player;
  writeModLevel(player, "swap/levels/one", "Impostor");
  openModList(player);
  player.choose("swap");
  player.choose("The game's campaign");
  player.choose("Normal");
  player.pause();
  player.choose("Skip the story");
  EXPECT_EQ(player.run().simulation().level().name, "Impostor");
  leaveForTheTitle(player);

  EXPECT_FALSE(std::filesystem::exists(player.files().save));
  EXPECT_EQ(player.labels().front(), "New game");
  player.choose("Mods");
  player.choose("swap");
  EXPECT_EQ(player.labels().front(), "Continue");
}

TEST(ModMenu, ABrokenModIsListedWithItsFaultAndStopsNoOther) {
  Player player;
  const ScopedVariable cache{"XDG_CACHE_HOME", player.folder().path() / "cache"};
  player.folder().write("mods/a/mod.json", R"({"format": 1, "titel": "A"})");
  player.folder().write("mods/b/creatures/imp.json", R"({"format": 1, "inherits": "skelton"})");
  player.folder().write("mods/c/art/imp.svg", "<svg/>");
  player.folder().write("mods/d.zip", "");
  player.folder().write("mods/e/levels/bad.json", "{");
  writeModLevel(player, "e/levels/good", "Good");
  openModList(player);

  for (const auto& [mod, fault] : {std::pair{"a", "mod.json:1:24: unknown key"},
                                   {"b", "creatures/imp.json:1:27: "},
                                   {"c", "art/imp.svg: there is no top-level"},
                                   {"d.zip", "A mod is a folder."}}) {
    player.choose(mod);
    player.wait(2);
    EXPECT_THAT(selectedModCard(player).fault, testing::StartsWith(fault));
  }
  player.folder().write("mods/a/mod.json", R"({"format": 1})");
  player.choose("a");
  player.choose("Back");

  player.moveTo("e");
  EXPECT_THAT(selectedModCard(player).fault, HasSubstr("levels/bad.json:1:"));
  player.choose("e");
  player.choose("bad");
  player.choose("Good");
  EXPECT_TRUE(player.isOn<PlayScreen>());
}

TEST(ModMenu, ALongListTurnsItsPagesByKeysAndByTheMouse) {
  Player player;
  for (int number = 10; number < 26; ++number) {
    writeModLevel(player, fmt::format("many/levels/{}", number), std::to_string(number));
  }
  openModList(player);
  const auto menu = [&]() -> const Menu& { return player.game().screen().page()->menu(); };
  const sf::Vector2f firstRow = centreOf(menu().items().front().box);
  player.click(firstRow);

  player.tap(Key::Right);
  EXPECT_EQ(player.labels()[menu().selected()], "17");
  player.tap(Key::Up);
  EXPECT_EQ(centreOf(menu().items().front().box), firstRow);
  player.click(centreOf(previousPageButton));
  player.click(firstRow);
  EXPECT_EQ(player.run().simulation().level().name, "24");
}

}  // namespace
}  // namespace anabasis
