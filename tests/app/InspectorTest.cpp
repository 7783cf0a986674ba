#include <filesystem>
#include <regex>

#include "app/WindowTest.hpp"

namespace anabasis {
namespace {

using testing::HasSubstr;

/// The game with its inspector, worked by a real mouse and keys. Each step waits for the trace to
/// report it.
class InspectorTest : public WindowTest {
 protected:
  /// In a window of 1280 by 720.
  struct Spot {
    int x;
    int y;
  };
  static constexpr Spot tokensTab{1015, 20};
  static constexpr Spot moreTokens{1068, 82};
  static constexpr Spot acquireField{1150, 160};
  static constexpr Spot saveButton{925, 633};
  static constexpr Spot backToTheRun{1210, 662};
  static constexpr Spot replayButton{790, 544};
  static constexpr Spot startOfScrubber{255, 544};
  static constexpr Spot putHeroButton{240, 572};
  static constexpr Spot firstInTheList{1000, 85};

  /// A brute of the test's own stands by the hero.
  void startFight(Words arguments = {}) {
    writeBrute(1);
    arguments.insert(arguments.end(), {"--content", file("mod"), "--level",
                                       writeHall(R"({"kind": "brute", "x": 6, "y": 3},
        {"kind": "coin", "id": "far", "x": 15, "y": 3})")});
    game = startPlaying(std::move(arguments));
    game->awaitLine(R"("event":"damage","entity":"hero")");
  }

  void openAndPause() const {
    xdotool({"key", "F1", "F5"});
    awaitNote("paused");
  }

  void writeBrute(int damage) const {
    // Renamed into place, so that the game never reads half of it.
    const std::string text = R"({"format": 1, "inherits": "skeleton", "attacks": {"sword": {
        "damage": )" + std::to_string(damage) +
                             "}}}";
    std::filesystem::rename(folder().write("mod/creatures/brute.new", text),
                            file("mod/creatures/brute.json"));
  }

  void click(Spot spot) const {
    xdotool({"mousemove", "--window", gameWindow(), std::to_string(spot.x), std::to_string(spot.y),
             "click", "1"});
  }

  std::string awaitNote(const std::string& part) const { return game->awaitLine(part); }

  /// Returns the trace's last line.
  std::string quit() const {
    game->askToQuit();
    EXPECT_EQ(game->awaitExit(), 0) << game->errors();
    return game->lastLine();
  }

  std::unique_ptr<ChildProcess> game;
};

TEST_F(InspectorTest, APoolSizeThatIsChangedInThePanelIsSavedToItsFile) {
  folder().write("mod/tokens/melee.json", R"({"format": 1, "tag": "AIToken.Attack.Melee",
      "count": {"easy": 1, "normal": 5, "hard": 9}, /* my note */ "cooldown": 1})");
  startFight();
  openAndPause();

  click(tokensTab);
  click(moreTokens);
  click(moreTokens);
  click(saveButton);
  awaitNote("Saved tokens/melee.json");

  EXPECT_EQ(readWholeFile(file("mod/tokens/melee.json")),
            R"({"format": 1, "tag": "AIToken.Attack.Melee",
      "count": {"easy": 1, "normal": 7, "hard": 9}, /* my note */ "cooldown": 1})");
}

TEST_F(InspectorTest, AConditionThatIsTypedIsSavedToACopyOfTheGamesFile) {
  startFight();
  openAndPause();

  click(tokensTab);
  click(acquireField);
  xdotool({"key", "ctrl+a"});
  xdotool({"type", R"({"distance": 3})"});
  xdotool({"key", "Return"});
  click(saveButton);
  awaitNote("Saved tokens/melee.json");

  const std::string saved = readWholeFile(file("mod/tokens/melee.json"));
  EXPECT_THAT(saved, HasSubstr(R"("acquire": {"distance": 3})"));
  EXPECT_THAT(saved, HasSubstr(R"("preempt")"));
}

TEST_F(InspectorTest, ShortcutsGoByTheLetterOnTheKey) {
  runTool({"setxkbmap", "fr"});
  startFight();
  openAndPause();

  click(tokensTab);
  click(acquireField);
  // X's codes for the keys that are Q and W on a US keyboard, and A and Z on a French one.
  xdotool({"keydown", "Control_L", "key", "24", "keyup", "Control_L"});
  xdotool({"type", R"({"distance": 3}x)"});
  xdotool({"keydown", "Control_L", "key", "25", "keyup", "Control_L"});
  xdotool({"key", "Return"});
  click(saveButton);
  awaitNote("Saved tokens/melee.json");

  EXPECT_THAT(readWholeFile(file("mod/tokens/melee.json")),
              HasSubstr(R"("acquire": {"distance": 3})"));
}

TEST_F(InspectorTest, AnEditedCreatureGivesTheReplayAnotherOutcome) {
  startFight();
  openAndPause();

  writeBrute(2);
  awaitNote("Reloaded creatures/brute.json");
  click(replayButton);
  const std::string outcome = awaitNote("replayed");

  std::smatch damage;
  ASSERT_TRUE(std::regex_search(outcome, damage, std::regex{R"(damage (\d+) then (\d+))"}));
  EXPECT_GT(std::stoi(damage[1]), 0);
  EXPECT_EQ(std::stoi(damage[2]), 2 * std::stoi(damage[1]));
  EXPECT_GT(tickOf(awaitNote("paused")), 0) << "The replay plays, and stops at its end.";
}

TEST_F(InspectorTest, ABrokenEditShowsItsFileLineAndCauseAndTheRunGoesOn) {
  startFight();
  openAndPause();

  writeBrute(-5);
  EXPECT_THAT(awaitNote("brute.json:2:"), HasSubstr("must be a whole number"));
  xdotool({"key", "F5"});

  EXPECT_THAT(game->awaitLine(R"("event":"damage","entity":"hero")"), HasSubstr(R"("amount":1,)"));
}

TEST_F(InspectorTest, AReloadThatBringsInAHalfWrittenFigureLeavesTheRunGoingOn) {
  startFight();
  openAndPause();

  folder().write("mod/figures/brute.json", R"({"format": 1, "li)");
  std::filesystem::rename(
      folder().write("mod/creatures/brute.new",
                     R"({"format": 1, "inherits": "skeleton", "figure": "brute"})"),
      file("mod/creatures/brute.json"));
  awaitNote("Reloaded creatures/brute.json");
  click(backToTheRun);
  awaitNote("the real run");

  quit();
  EXPECT_THAT(game->errors(), HasSubstr("figures/brute.json:1:"));
}

TEST_F(InspectorTest, LookingChangesNoHashAndTheHeroCanStillBePlayed) {
  startFight({"--record", file("run.json")});

  openAndPause();
  click(firstInTheList);
  awaitNote("selected brute-1");
  xdotool({"key", "F7", "F7", "F8", "F5", "keydown", "Right"});
  game->awaitLine(R"("pickup","entity":"far")");
  xdotool({"keyup", "Right", "key", "F1", "keydown", "Left"});
  awaitNote("closed");
  game->awaitLine(R"("event":"token")");
  xdotool({"keyup", "Left"});
  const std::string end = quit();

  EXPECT_THAT(game->output(), testing::Not(HasSubstr("experiment")));
  EXPECT_EQ(simulate({"--input", file("run.json"), "--content", file("mod"), "--quiet"}),
            end + "\n");
}

TEST_F(InspectorTest, PanningAndZoomingBeginNoExperimentAndAClickStillFindsItsCreature) {
  // The philosopher is in the very middle of the map, far out of the hero's sight.
  const std::string air = '"' + std::string(200, '.') + R"(", )";
  const std::string rows = air + air + air + '"' + std::string(200, '#') + '"';
  const std::string level = folder().write("wide.json", R"({"format": 1, "map": [)" + rows + R"(],
      "spawns": [{"kind": "hero", "x": 3, "y": 1},
                 {"kind": "philosopher", "id": "far", "x": 100, "y": 1}]})");
  game = startPlaying({"--level", level});
  xdotool({"key", "F1", "F5"});
  awaitNote("following the hero");

  xdotool({"key", "End"});
  awaitNote("free camera");
  xdotool({"mousemove", "--window", gameWindow(), "440", "247", "mousedown", "1", "mousemove",
           "--window", gameWindow(), "640", "247", "mouseup", "1", "click", "--repeat", "4", "4"});
  click({640, 247});
  awaitNote("selected far");
  xdotool({"key", "Home"});
  awaitNote("following the hero");

  EXPECT_THAT(game->output(), testing::Not(HasSubstr("experiment")));
}

TEST_F(InspectorTest, TheHeroIsPutWhereTheClickIsButNotOutsideTheMap) {
  startFight();
  openAndPause();
  xdotool({"key", "End"});
  awaitNote("free camera");

  click(putHeroButton);
  click({10, 10});
  awaitNote("outside the map");
  click({440, 247});
  awaitNote("experiment");
}

TEST_F(InspectorTest, AfterAnExperimentTheRealRunGoesOnFromWhereItWasLeft) {
  startFight({"--record", file("run.json")});
  xdotool({"key", "F1", "F5"});
  const Ticks left = tickOf(awaitNote("paused"));

  click(startOfScrubber);
  EXPECT_LT(tickOf(awaitNote("experiment")), left);
  click(backToTheRun);
  EXPECT_EQ(tickOf(awaitNote("the real run")), left);
  xdotool({"key", "F1"});
  game->awaitLine(R"("event":"token")");
  const std::string end = quit();

  EXPECT_EQ(simulate({"--input", file("run.json"), "--content", file("mod"), "--quiet"}),
            end + "\n");
}

}  // namespace
}  // namespace anabasis
