#include "app/WindowTest.hpp"

namespace anabasis {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;

constexpr const char* brawl = R"({"kind": "skeleton", "x": 8, "y": 3},
                                 {"kind": "ranged_skeleton", "x": 14, "y": 3})";
constexpr const char* brawling = R"({"format": 1, "inputs": [
    {"tick": 0, "hold": ["right"]}, {"tick": 14, "hold": ["attack"]}, {"tick": 16, "hold": []},
    {"tick": 34, "hold": ["attack"]}, {"tick": 50, "hold": ["jump", "right"]},
    {"tick": 70, "hold": ["special"]}]})";

TEST_F(WindowTest, EndsWithTheSimulatorsHashAtAnyFrameRate) {
  const std::string hall = writeHall(brawl);
  const Words run{"--seed", "7", "--ticks", "90", "--input", folder().write("in.json", brawling)};
  Words headless = run;
  headless.push_back(hall);
  const std::string expected = simulate(headless);
  ASSERT_THAT(expected, HasSubstr(R"("source":"hero")")) << "the run should have a hit-stop in it";

  for (const char* rate : {"30", "60", "144"}) {
    Words windowed = run;
    windowed.insert(windowed.end(), {"--level", hall, "--fps", rate, "--trace"});
    const auto game = startGame(windowed);
    ASSERT_EQ(game->awaitExit(), 0) << game->errors();
    EXPECT_EQ(game->output(), expected) << rate << " frames a second";
  }
}

TEST_F(WindowTest, DeathEndsAScriptedRunOnTheSameTickAsInTheSimulator) {
  const std::string hall = writeHall(R"({"kind": "minotaur", "x": 8, "y": 3})");
  const auto game = startGame({"--level", hall, "--ticks", "9000", "--screenshot", file("a.png")});
  ASSERT_EQ(game->awaitExit(), 0) << game->errors();
  EXPECT_THAT(game->output(), HasSubstr(R"("outcome":"died")"));
  EXPECT_EQ(game->output(), simulate({hall, "--ticks", "9000", "--quiet"}));
}

TEST_F(WindowTest, ARecordingPlaysForItsOwnLengthWithItsOwnSettings) {
  const std::string expected =
      simulate({writeHall(brawl), "--ticks", "20", "--seed", "5", "--difficulty", "hard", "--quiet",
                "--record", file("run.json")});
  const auto game = startGame({"--input", file("run.json")});
  ASSERT_EQ(game->awaitExit(), 0) << game->errors();
  EXPECT_EQ(game->output(), expected);
}

TEST_F(WindowTest, SkippingPastTheEndUnderTheInspectorStopsThereAndStillHearsTheKeys) {
  const std::string input =
      folder().write("in.json", R"({"format": 1, "ticks": 30, "inputs": []})");
  const auto game =
      startPlaying({"--level", writeHall(), "--input", input, "--inspect", "--skip", "500"});

  xdotool({"key", "F1"});

  EXPECT_EQ(game->awaitExit(), 0) << game->errors();
}

TEST_F(WindowTest, SkippedTicksArePlayedButNotDrawn) {
  const std::string hall = writeHall(brawl);
  const std::string input = folder().write("in.json", brawling);
  const std::string end = simulate({hall, "--input", input, "--ticks", "90", "--quiet"});
  const auto playSkipping = [&](const char* ticks) {
    const auto game = startGame(
        {"--level", hall, "--input", input, "--ticks", "90", "--skip", ticks, "--frame-stats"});
    EXPECT_EQ(game->awaitExit(), 0) << game->errors();
    return game->output();
  };

  EXPECT_THAT(playSkipping("90"), testing::StartsWith(end + R"({"frames":0,)"));
  const std::string partly = playSkipping("70");
  EXPECT_THAT(partly, testing::StartsWith(end));
  EXPECT_THAT(partly, testing::ContainsRegex(R"("frames":[1-9])"));
}

TEST_F(WindowTest, SamplingTimesOneFrameInEveryNTicksAndLeavesTheRunAlone) {
  const std::string hall = writeHall(brawl);
  const std::string input = folder().write("in.json", brawling);
  const auto game = startGame({"--level", hall, "--input", input, "--ticks", "90", "--skip", "10",
                               "--sample-frames", "30"});
  ASSERT_EQ(game->awaitExit(), 0) << game->errors();

  EXPECT_THAT(game->output(), MatchesRegex(R"(\{"tick":10,"frame_ms":[0-9.]+\}.)"
                                           R"(\{"tick":40,"frame_ms":[0-9.]+\}.)"
                                           R"(\{"tick":70,"frame_ms":[0-9.]+\}.[^}]*\}.)"));
  EXPECT_THAT(game->output(),
              testing::EndsWith(simulate({hall, "--input", input, "--ticks", "90", "--quiet"})));
}

TEST_F(WindowTest, FilmingSavesEachSampledFrame) {
  const auto game = startGame({"--level", writeHall(brawl), "--input",
                               folder().write("in.json", brawling), "--ticks", "50", "--skip", "10",
                               "--sample-frames", "30", "--film", folder().path().string()});
  ASSERT_EQ(game->awaitExit(), 0) << game->errors();

  for (const char* name : {"0000010.bmp", "0000040.bmp"}) {
    sf::Image frame;
    ASSERT_TRUE(frame.loadFromFile(file(name)));
    EXPECT_EQ(frame.getSize(), sf::Vector2u(1280, 720));
  }
}

TEST_F(WindowTest, SkippingWithNobodyToPlayIsBadUsage) {
  const auto game = startGame({"--level", writeHall(), "--skip", "10"});
  EXPECT_EQ(game->awaitExit(), 2);
  EXPECT_THAT(game->errors(), HasSubstr("--skip needs --input or --bot"));
}

TEST_F(WindowTest, FrameStatsFollowTheEndLine) {
  const auto game = startGame({"--level", writeHall(), "--ticks", "20", "--frame-stats"});
  EXPECT_THAT(game->awaitLine(), HasSubstr(R"({"tick":20,"event":"end")"));
  ASSERT_EQ(game->awaitExit(), 0) << game->errors();
  EXPECT_THAT(game->lastLine(),
              MatchesRegex(R"(\{"frames":[1-9][0-9]*,"mean_ms":[0-9.]+,"p99_ms":[0-9.]+\})"));
}

TEST_F(WindowTest, AScreenshotThatCannotBeWrittenExitsWithOne) {
  const auto game = startGame({"--ticks", "1", "--screenshot", file("frame.txt")});
  EXPECT_EQ(game->awaitExit(), 1);
  EXPECT_THAT(game->errors(), HasSubstr("frame.txt: cannot be written"));
}

}  // namespace
}  // namespace anabasis
