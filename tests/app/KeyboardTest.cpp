#include "app/WindowTest.hpp"
#include "data/Json.hpp"
#include "world/run/Recording.hpp"

namespace anabasis {
namespace {

using testing::HasSubstr;

/// The middle of the hero's red crest, shield and greaves: nothing else in the hall is red.
sf::Vector2f heroIn(const sf::Image& frame) {
  const sf::Color crest{0xd8, 0x39, 0x1f};
  sf::Vector2f sum;
  float count = 0.0F;
  for (unsigned y = 260; y < 580; ++y) {
    for (unsigned x = 0; x < 1080; ++x) {
      if (frame.getPixel(x, y) == crest) {
        sum += sf::Vector2f{sf::Vector2u{x, y}};
        ++count;
      }
    }
  }
  EXPECT_GT(count, 20.0F);
  return sum / count;
}

int pixelsThatDiffer(const sf::Image& one, const sf::Image& other, const sf::Rect<unsigned>& part) {
  int count = 0;
  for (unsigned y = part.top; y < part.top + part.height; ++y) {
    for (unsigned x = part.left; x < part.left + part.width; ++x) {
      count += one.getPixel(x, y) != other.getPixel(x, y) ? 1 : 0;
    }
  }
  return count;
}

TEST_F(WindowTest, RealKeysMakeTheHeroJumpRunAndStrike) {
  // The urn reaches to the wall, so he hits it however late the key comes.
  const std::string hall = writeHall(R"({"kind": "coin", "id": "above", "x": 4, "y": 7.5},
      {"kind": "coin", "id": "far", "x": 21, "y": 3},
      {"kind": "urn", "id": "urn", "x": 22.5, "y": 3, "with": {"size": [3, 2], "sprite": "coin"}})");
  const auto game = startPlaying(
      {"--level", hall, "--record", file("run.json"), "--screenshot", file("last.png")});

  xdotool({"keydown", "space"});
  const Ticks jumped = tickOf(game->awaitLine(R"("pickup","entity":"above")"));
  xdotool({"keyup", "space", "keydown", "Right"});
  game->awaitLine(R"("pickup","entity":"far")");
  xdotool({"keyup", "Right"});
  xdotool({"key", "--delay", "0", "j"});
  const Ticks struck = tickOf(game->awaitLine(R"("entity":"urn","source":"hero")"));
  game->askToQuit();
  ASSERT_EQ(game->awaitExit(), 0) << game->errors();

  const Words replay{"--input", file("run.json")};
  EXPECT_EQ(simulate(replay), game->output());

  const sf::Vector2f start = heroIn(frameAfter(0, replay));
  EXPECT_LT(heroIn(frameAfter(jumped + 1, replay)).y, start.y - 90.0F);
  sf::Image last;
  ASSERT_TRUE(last.loadFromFile(file("last.png")));
  EXPECT_GT(heroIn(last).x, start.x + 600.0F);

  const std::string attack = R"("attack")";
  std::string peaceful = readWholeFile(file("run.json"));
  peaceful.replace(peaceful.find(attack), attack.size(), R"("cycle")");
  const sf::Image unstruck =
      frameAfter(struck + 1, {"--input", folder().write("in.json", peaceful)});
  const sf::Rect<unsigned> roundHim{880, 480, 200, 100};
  EXPECT_GT(pixelsThatDiffer(frameAfter(struck + 1, replay), unstruck, roundHim), 300);
}

TEST_F(WindowTest, KeysThreeTwoAndOneBringRockLaserAndStomp) {
  const auto game = startPlaying({"--level", "cyclops-range"});
  for (const auto& [key, attack] : {std::pair{"3", "rock"}, {"2", "laser"}, {"1", "stomp"}}) {
    xdotool({"key", key});
    const std::string name = attack;
    game->awaitLine(R"("entity":"cyclops","task":")" + name);
    game->awaitLine(R"("attack":")" + name + R"(","phase":"windup")");
    EXPECT_THAT(game->awaitLine(R"("entity":"cyclops","attack")"),
                HasSubstr(R"("attack":")" + name + R"(","phase":"strike")"));
  }
}

TEST_F(WindowTest, LosingFocusPausesAndLeavesNoKeyHeld) {
  const auto game = startPlaying({"--record", file("run.json"), "--level",
                                  writeHall(R"({"kind": "coin", "id": "near", "x": 7, "y": 3},
      {"kind": "coin", "id": "above", "x": 15, "y": 7.5, "with": {"size": [18, 0.5]}})")});
  xdotool({"keydown", "d"});
  game->awaitLine(R"("pickup","entity":"near")");
  const std::string window = gameWindow();
  xdotool({"windowfocus", xdotool({"search", "--maxdepth", "0", "--name", ""})});
  xdotool({"windowfocus", "--sync", window});

  // Had the game not paused, Escape would pause it now and the jump would never come.
  xdotool({"key", "Escape", "keydown", "space"});
  game->awaitLine(R"("pickup","entity":"above")");
  game->askToQuit();
  ASSERT_EQ(game->awaitExit(), 0) << game->errors();
  EXPECT_EQ(readRecording(readJsonFile(file("run.json"))).inputs.changes().back().held,
            InputFrame{Button::Jump});
}

TEST_F(WindowTest, RestartInThePauseMenuBeginsTheLevelAgain) {
  const auto game = startPlaying({"--level", writeHall()});
  xdotool({"key", "Escape", "s", "space"});
  game->awaitLine(R"("event":"end")");
  EXPECT_EQ(tickOf(game->awaitLine(R"("event":"task")")), 0);
}

TEST_F(WindowTest, TheWindowOpensInTheMiddleOfTheScreen) {
  const auto game = startPlaying({"--level", writeHall()});
  // The screen is 1280 by 1000, so the window covers the rows from 140 to 859.
  for (const char* row : {"140", "859"}) {
    EXPECT_THAT(xdotool({"mousemove", "0", row, "getmouselocation"}),
                testing::EndsWith("window:" + gameWindow()));
  }
}

TEST_F(WindowTest, KeysWorkByTheirPlaceOnFrenchAndRussianLayouts) {
  const std::string hall = writeHall(R"({"kind": "coin", "id": "behind", "x": 2.5, "y": 3},
      {"kind": "coin", "id": "far", "x": 21, "y": 3},
      {"kind": "urn", "id": "urn", "x": 22.5, "y": 3, "with": {"size": [3, 2], "sprite": "coin"}})");
  // X's codes for the keys that are A, D and J on a US keyboard.
  const std::string left = "38";
  const std::string right = "40";
  const std::string spear = "44";
  for (const char* layout : {"fr", "ru", "ru,us"}) {
    SCOPED_TRACE(layout);
    runTool({"setxkbmap", layout});
    const auto game = startPlaying({"--level", hall, "--record", file("run.json")});
    xdotool({"keydown", left});
    game->awaitLine(R"("pickup","entity":"behind")");
    xdotool({"keyup", left, "keydown", right});
    game->awaitLine(R"("pickup","entity":"far")");
    xdotool({"keyup", right, "key", "--delay", "0", spear});
    game->awaitLine(R"("entity":"urn","source":"hero")");
    xdotool({"key", "Escape", "Up", "Return"});
    ASSERT_EQ(game->awaitExit(), 0) << game->errors();
    const InputFrame last =
        readRecording(readJsonFile(file("run.json"))).inputs.changes().back().held;
    EXPECT_FALSE(last.holds(Button::Left) || last.holds(Button::Right));
  }
}

TEST_F(WindowTest, TheTitleScreenOffersOnlyTrialsThatExistAndStartsThem) {
  folder().write("content/title.json", R"({"format": 1,
      "game": {"level": "dungeon", "title": "Play"},
      "trials": [{"level": "nowhere", "title": "Missing"},
                 {"level": "cyclops-range", "title": "There"}]})");
  const auto game = startGame({"--content", file("content"), "--trace"});
  xdotool({"windowfocus", "--sync", gameWindow(), "key", "Down", "Return", "Return"});
  EXPECT_THAT(game->awaitLine(), HasSubstr(R"("entity":"cyclops")"));
}

}  // namespace
}  // namespace anabasis
