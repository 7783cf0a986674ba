#include <algorithm>

#include <gmock/gmock.h>

#include "data/Json.hpp"
#include "support/Program.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class ContentFolderCheck : public testing::Test {
 protected:
  static constexpr const char* corridor =
      R"({"format": 1, "map": ["......", "......", "@....E", "######"]})";
  static constexpr const char* imp = R"({"format": 1, "inherits": "skeleton"})";

  ProgramResult withMod(std::vector<std::string> arguments) const {
    arguments.insert(arguments.end(), {"--content", mod.path().string()});
    return runProgram("anabasis-sim", arguments);
  }

  TemporaryFolder mod;
};

TEST_F(ContentFolderCheck, NoFaultyFileHidesAnotherOrIsBlamedOnItsUsers) {
  mod.write("behaviors/bad.behavior", "{sequence: [chaze]}");
  mod.write("items/bad.json", "{");
  mod.write("tokens/bad.json", "{");
  mod.write("creatures/half.json", "{");
  mod.write("creatures/heir.json", R"({"format": 1, "inherits": "half"})");
  mod.write("creatures/user.json", R"({"format": 1, "inherits": "skeleton", "helth": 3,
      "tasks": [{"type": "behaviorTree", "tree": "bad"}]})");
  mod.write("levels/bad.json", R"({"format": 1, "nmae": "x", "map": ["...", "@..", "###"],
      "spawns": [{"kind": "heir", "x": 2, "y": 1}]})");
  mod.write("campaign.json", R"({"format": 1, "levels": ["dungoen"]})");

  const ProgramResult result = withMod({"check"});

  EXPECT_EQ(result.status, 1);
  for (const char* part : {"chaze", "items/bad.json:1", "tokens/bad.json:1", "half.json:1", "helth",
                           "nmae", "dungoen"}) {
    EXPECT_THAT(result.err, HasSubstr(std::filesystem::path{part}.make_preferred().string()));
  }
  EXPECT_EQ(std::ranges::count(result.err, '\n'), 7) << result.err;
}

TEST_F(ContentFolderCheck, ACampaignOfLevelsWithDotsInTheirNamesIsPlayedToItsEnd) {
  for (const std::string name : {"1.2", "Act 1. The Pit", "end.json"}) {
    mod.write("levels/" + name + ".json", corridor);
  }
  mod.write("campaign.json", R"({"format": 1, "levels": ["1.2", "Act 1. The Pit", "end.json"]})");

  const ProgramResult result = withMod({"run", "--campaign", "--bot", "careful"});

  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.out,
              AllOf(HasSubstr(R"("Act 1. The Pit")"), HasSubstr(R"("outcome":"finished")")));
}

TEST_F(ContentFolderCheck, AMisnamedFileIsAFaultOfCheckAndAWarningOfRun) {
  const std::string level = mod.write("corridor.json", corridor);
  for (const char* name : {"creatures/imp.JSON", "creatures/imp.json.txt", "Creatures/imp.json",
                           "creature/imp.json", "creatures/imp"}) {
    const std::string file = mod.write(name, imp);
    const std::string message =
        file + R"(: the game does not read this as "creatures/imp.json"; rename it to that)"
               "\n";

    const ProgramResult checked = withMod({"check", level});
    const ProgramResult played = withMod({"run", level, "--ticks", "1"});

    EXPECT_EQ(checked.status, 1);
    EXPECT_EQ(checked.err, message);
    EXPECT_EQ(played.status, 0);
    EXPECT_EQ(played.err, "warning: " + message);
    std::filesystem::remove_all(std::filesystem::path{file}.parent_path());
  }
}

TEST_F(ContentFolderCheck, NotesAndBackupsAreLeftInPeace) {
  for (const char* name : {"creatures/imp.json", "creatures/imp.json.bak", "creatures/imp.json~",
                           "creatures/.imp.json.swp"}) {
    mod.write(name, imp);
  }
  mod.write("creatures/notes.txt", "To do: more imps.");

  const ProgramResult result = withMod({"check", mod.write("corridor.json", corridor)});

  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.err, "");
}

TEST_F(ContentFolderCheck, ARecordingOfALevelFileReplaysFromAnyFolderAndAfterAMove) {
  const std::filesystem::path level = mod.write("a/corridor.json", corridor);
  const std::string recording = (mod.path() / "a/run.json").string();
  // Each program runs in a new folder beside `mod`.
  const std::filesystem::path relative = ".." / level.lexically_relative(mod.path().parent_path());
  const ProgramResult played =
      runProgram("anabasis-sim",
                 {"run", relative.string(), "--bot", "careful", "--quiet", "--record", recording});
  ASSERT_EQ(played.status, 0) << played.err;

  const std::filesystem::path named = readJsonFile(recording).find("level")->text();
  EXPECT_EQ(named, std::filesystem::canonical(level));
  EXPECT_EQ(runProgram("anabasis-sim", {"run", "--input", recording, "--quiet"}).out, played.out);
  std::filesystem::rename(mod.path() / "a", mod.path() / "b");
  EXPECT_EQ(runProgram("anabasis-sim",
                       {"run", "--input", (mod.path() / "b/run.json").string(), "--quiet"})
                .out,
            played.out);
}

TEST_F(ContentFolderCheck, ARecordingWithARelativePathFindsItsLevelBesideIt) {
  mod.write("maps/corridor.json", corridor);
  const std::string recording =
      mod.write("run.json", R"({"format": 1, "level": "maps/corridor.json",
      "inputs": [{"tick": 0, "hold": ["right"]}]})");

  EXPECT_THAT(runProgram("anabasis-sim", {"run", "--input", recording, "--quiet"}).out,
              HasSubstr(R"("outcome":"finished")"));
}

}  // namespace
}  // namespace anabasis
