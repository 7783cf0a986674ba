#include <gmock/gmock.h>

#include "app/ChildProcess.hpp"

namespace anabasis {
namespace {

using testing::HasSubstr;

ChildProcess withNoDisplay(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), ANABASIS_GAME);
  return ChildProcess{std::move(arguments),
                      {{"DISPLAY", ""},
                       {"ALSOFT_DRIVERS", "null"},
                       {"HOME", ""},
                       {"XDG_DATA_HOME", ""},
                       {"XDG_CONFIG_HOME", ""}}};
}

TEST(GameCommandLine, NoDisplayExitsWithOneAndSaysSo) {
  ChildProcess game = withNoDisplay({"--level", "cyclops-range"});
  EXPECT_EQ(game.awaitExit(), 1);
  EXPECT_THAT(game.errors(), HasSubstr("no display"));
}

TEST(GameCommandLine, ABadLevelIsReportedBeforeAnyWindowIsOpened) {
  const TemporaryFolder folder;
  ChildProcess game = withNoDisplay({"--level", folder.write("bad.json", R"({"format": 1,
"map": ["...", "...", ".@.", "###"], "spawns": [{"kind": "skelton", "x": 2, "y": 1}]})")});
  EXPECT_EQ(game.awaitExit(), 1);
  EXPECT_THAT(game.errors(), HasSubstr("bad.json:2:"));
  EXPECT_THAT(game.errors(), HasSubstr("skeleton"));
}

TEST(GameCommandLine, ARecordingWithNowhereToGoIsRefusedAtTheStart) {
  const TemporaryFolder folder;
  ChildProcess game = withNoDisplay({"--record", (folder.path() / "missing/run.json").string()});
  EXPECT_EQ(game.awaitExit(), 1);
  EXPECT_THAT(game.errors(), HasSubstr("run.json: cannot be written"));
}

TEST(GameCommandLine, BadUsageExitsWithTwo) {
  const TemporaryFolder folder;
  const std::string plainInput = folder.write("in.json", R"({"format": 1, "inputs": []})");
  for (const std::vector<std::string>& arguments :
       std::vector<std::vector<std::string>>{{"--nonsense"},
                                             {"--ticks", "-1"},
                                             {"--level"},
                                             {"--fps", "0"},
                                             {"--level", "forge", "--campaign"},
                                             {"--input", plainInput}}) {
    ChildProcess game = withNoDisplay(arguments);
    EXPECT_EQ(game.awaitExit(), 2) << arguments.front();
    EXPECT_NE(game.errors(), "");
  }
}

TEST(GameCommandLine, HelpAndVersionNeedNoDisplay) {
  for (const char* option : {"--help", "--version"}) {
    ChildProcess game = withNoDisplay({option});
    EXPECT_EQ(game.awaitExit(), 0);
    EXPECT_THAT(game.output(), HasSubstr("anabasis"));
  }
}

}  // namespace
}  // namespace anabasis
