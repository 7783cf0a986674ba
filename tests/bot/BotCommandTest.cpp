#include <gmock/gmock.h>

#include "support/Program.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {

using testing::HasSubstr;

TEST(BotCommand, ARecordingOfABotReplaysToTheSameEnd) {
  const TemporaryFolder folder;
  const std::string recording = folder.write("run.json", "");
  const ProgramResult played =
      runProgram("anabasis-sim", {"run", "--campaign", "--bot", "careful", "--ticks", "3000",
                                  "--record", recording, "--quiet"});
  const ProgramResult replayed =
      runProgram("anabasis-sim", {"run", "--input", recording, "--quiet"});

  EXPECT_THAT(played.out, testing::StartsWith(R"({"tick":3000,"event":"end")"));
  EXPECT_EQ(replayed.out, played.out);
}

TEST(BotCommand, ABotComesBackFromDeathAndOutlastsTheUsualLimit) {
  const TemporaryFolder folder;
  const std::string level = folder.write("hopeless.json", R"({"format": 1,
      "map": ["#..........#", "#..........#", "#..........#", "#.@........#", "############"],
      "spawns": [{"kind": "minotaur", "x": 8, "y": 1, "with": {"health": 100000}}]})");
  const ProgramResult result =
      runProgram("anabasis-sim", {"run", level, "--bot", "careless", "--quiet"});

  EXPECT_THAT(result.out, HasSubstr(R"({"tick":216000,"event":"end","outcome":"timeout")"));
  EXPECT_THAT(result.out, testing::Not(HasSubstr(R"("deaths":0,)")));
}

TEST(BotCommand, ABotWithAnInputFileOrAnUnknownStyleIsBadUsage) {
  const ProgramResult both =
      runProgram("anabasis-sim", {"run", "dungeon", "--bot", "careful", "--input", "moves.json"});
  const ProgramResult unknown = runProgram("anabasis-sim", {"run", "dungeon", "--bot", "brave"});

  EXPECT_EQ(both.status, 2);
  EXPECT_THAT(both.err, HasSubstr("--input"));
  EXPECT_EQ(unknown.status, 2);
  EXPECT_THAT(unknown.err, HasSubstr("careless"));
}

}  // namespace anabasis
