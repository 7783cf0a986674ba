#include <gmock/gmock.h>

#include "app/Player.hpp"
#include "data/Json.hpp"
#include "support/SavedByPeople.hpp"

namespace anabasis {
namespace {

using testing::Contains;
using testing::HasSubstr;

void changeInThePauseMenu(Player& player, const std::string& label, Key key, int times = 1) {
  player.pause();
  player.choose("Settings");
  player.moveTo(label);
  for (int count = 0; count < times; ++count) {
    player.tap(key);
  }
  player.choose("Back");
  player.choose("Resume");
}

TEST(SettingsPage, EachRowChangesItsOwnSettingAndItLasts) {
  const std::vector<std::pair<std::string, Settings>> rows{
      {"Volume", {.masterVolume = 90}},   {"Music", {.musicVolume = 90}},
      {"Effects", {.effectsVolume = 90}}, {"Full screen", {.fullScreen = true}},
      {"Screen shake", {.shake = false}}, {"Flashes", {.flashes = false}},
      {"Rumble", {.rumble = false}},      {"Camera look-ahead", {.lookAhead = false}},
      {"Game speed", {.speed = 90}},      {"Invulnerability", {.invulnerable = true}}};
  for (const auto& [label, expected] : rows) {
    Player player;
    player.launch();
    player.choose("Settings");
    player.moveTo(label);
    player.tap(Key::Left);
    player.launch();
    EXPECT_EQ(toJson(player.game().settings()), toJson(expected)) << label;
  }
}

TEST(SettingsPage, TheSlowestSpeedIsHalf) {
  Player player;
  player.launch({.run = {.level = "one"}});
  changeInThePauseMenu(player, "Game speed", Key::Left, 20);
  player.wait(121);
  EXPECT_EQ(player.run().ticks(), 60);
}

TEST(SettingsPage, InvulnerabilityStartsAndEndsInMidLevel) {
  Player player{Device::Keyboard, R"({"kind": "skeleton", "x": 7, "y": 1})"};
  player.launch({.run = {.level = "one"}});
  changeInThePauseMenu(player, "Invulnerability", Key::Enter);
  player.wait(300);
  EXPECT_EQ(player.view().hero.health, 100);
  changeInThePauseMenu(player, "Invulnerability", Key::Enter);
  player.wait(300);
  EXPECT_LT(player.view().hero.health, 100);
}

TEST(SettingsFile, ABadOneIsToldOfAndNeverWrittenOver) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {R"({"format": 1, "speed": 5})", "settings.json:1:24"},
      {R"({"format": 1, "shak": false})", R"("shake")"},
      {R"({"format": 2})", "format"},
      {R"({"format": 1, "bindings": {"jump": {"keys": ["spcae"]}}})", R"("space")"},
      {R"({"format": 1, "bindings": {"jump": {"keys": ["F1"]}}})", "fixed use"},
      {R"({"format": 1, "bindings": {"jump": {"keys": ["a", "b", "c"]}}})", "at most 2"},
      {R"({"format": 1, "bindings": {"jump": {"pad": ["suoth"]}}})", R"("south")"},
      {R"({"format": 1, "padsByNumber": true, "bindings": {"jump": {"pad": ["north"]}}})",
       "is a place"},
      {R"({"format": 1, "spee)", "settings.json:1:"}};
  for (const auto& [text, cause] : faults) {
    Player player;
    const std::string file = player.folder().write("config/settings.json", text);
    player.launch();
    EXPECT_THAT(player.warnings(), Contains(HasSubstr("settings cannot be read")));
    EXPECT_THAT(player.log(), HasSubstr(cause));
    EXPECT_EQ(readWholeFile(file), text);

    player.tap(fullScreenKey);
    EXPECT_EQ(readWholeFile(file + ".unreadable-1"), text);
    EXPECT_TRUE(readSettings(readJsonFile(file)).fullScreen);
  }
}

TEST(SettingsFile, OneMendedWhileTheGameRunsKeepsWhatItSays) {
  Player player;
  player.folder().write("config/settings.json", R"({"format": 1, "shak": false})");
  player.launch();
  const std::string file = player.folder().write(
      "config/settings.json",
      R"({"format": 1, "shake": false, "bindings": {"jump": {"keys": ["n"]}}})");
  Settings expected = readSettings(readJsonFile(file));
  expected.fullScreen = true;
  player.tap(fullScreenKey);
  EXPECT_EQ(readWholeFile(file), toJson(expected));
}

TEST(SettingsFile, LoadsAsPeopleSaveIt) {
  expectToLoadAsPeopleSaveIt(
      R"({"format": 1, "musicVolume": 40, "shake": false, "speed": 70,
          "bindings": {"jump": {"keys": ["n", null], "pad": ["hatY-"]}}})",
      "musicVolume", [](const std::string& text) {
        return toJson(readSettings(parseJson(text, "settings.json")));
      });
}

TEST(SettingsFile, GoesByNumberOnlyIfItReboundAPadAndNamesNoPlace) {
  const auto isByNumber = [](const std::string& rest) {
    return readSettings(parseJson(R"({"format": 1, )" + rest + "}", "settings.json"))
        .bindings.padsByNumber;
  };
  EXPECT_TRUE(isByNumber(R"("bindings": {"jump": {"pad": ["button3"]}})"));
  EXPECT_TRUE(isByNumber(R"("bindings": {"pause": {"pad": [null, "button9"]}})"));
  EXPECT_FALSE(isByNumber(R"("bindings": {"jump": {"keys": ["n"], "pad": ["button0"]}})"));
  EXPECT_FALSE(isByNumber(R"("bindings": {"jump": {"pad": ["north", "button20"]}})"));
  EXPECT_FALSE(isByNumber(R"("padsByNumber": false, "bindings": {"jump": {"pad": ["button3"]}})"));
}

TEST(SettingsFile, AFailedWriteIsShownAndTheChangeStillHolds) {
  Player player;
  player.folder().write("config", "a file where the folder should be");
  player.launch();
  player.tap(fullScreenKey);
  EXPECT_THAT(player.warnings(), Contains("The settings could not be saved."));
  EXPECT_TRUE(player.game().settings().fullScreen);
}

TEST(SettingsFile, EveryControlThatCanBeBoundIsReadBackAsItself) {
  for (const Device device : {Device::Keyboard, Device::Pad}) {
    for (const ControlName& named : controlsOf(device)) {
      Settings settings;
      settings.bindings.actions[0].slots = {};
      if (canBeBound(named.control)) {
        settings.bindings.actions[0].slots.at(Binding::firstSlotOf(device) + 1) = named.control;
      }
      EXPECT_EQ(readSettings(parseJson(toJson(settings), "settings.json")), settings) << named.name;
    }
  }
}

TEST(PlayLoop, AStallOfTwoSecondsRunsAtMostFiveTicks) {
  Player player;
  player.launch({.run = {.level = "one"}});
  player.game().update(std::chrono::seconds{2});
  EXPECT_EQ(player.run().ticks(), 5);
}

}  // namespace
}  // namespace anabasis
