#include <gmock/gmock.h>

#include "support/Program.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {

using testing::HasSubstr;

TEST(TreeCommand, PrintsStrictJsonOfTheSameShapeWhateverTheNames) {
  const TemporaryFolder folder;
  const std::string file = folder.write(
      "a.behavior", "\xEF\xBB\xBF{dance: [twirl, {wait: {time: 0.1f, child: {bow: {}}}},]} // end");

  const ProgramResult result = runProgram("anabasis-sim", {"tree", file});

  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.out, R"({
  "dance": [
    "twirl",
    {
      "wait": {
        "time": 0.1,
        "child": {
          "bow": {}
        }
      }
    }
  ]
}
)");
}

TEST(TreeCommand, ABrokenFileIsStatusOneAndNoFileIsStatusTwo) {
  const TemporaryFolder folder;
  const ProgramResult result =
      runProgram("anabasis-sim", {"tree", folder.write("a.behavior", "{sequence: [\nrunning}")});

  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr("a.behavior:2:8: not valid JSON"));
  EXPECT_EQ(runProgram("anabasis-sim", {"tree"}).status, 2);
}

TEST(TreeCommand, CheckListsWhatTheGameLacksAndFindsTreesBesideTheFile) {
  const TemporaryFolder folder;
  folder.write("beside.behavior", "graze");
  const std::string file = folder.write("a.behavior", R"({sequence: [
      {lookup: {tree: "Farm:beside"}}, {lookup: {tree: fight}}, {lookup: {tree: "Farm:milk"}},
      {guard: {componentPresent: "Farm:Udder", child: moo}}]})");

  const ProgramResult result = runProgram("anabasis-sim", {"check", file});

  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(std::ranges::count(result.err, '\n'), 4);
  for (const char* name : {R"("graze")", R"("milk")", R"("Udder")", R"("moo")"}) {
    EXPECT_THAT(result.err, HasSubstr(name));
  }
}

TEST(TreeCommand, ATreeThatWatchesHealthLogsOnlyUnderFifteen) {
  const std::string test = R"(componentPresent: "Core:Health", values: ["V currentHealth < 15"])";
  const std::string log = R"({log: {message: "It \"hurts\""}})";
  const std::vector<std::string> branches{"{sequence: [{condition: {" + test + "}}, " + log + "]}",
                                          "{guard: {" + test + ", child: " + log + "}}"};
  for (const std::string& branch : branches) {
    const TemporaryFolder folder;
    folder.write("behaviors/shade.behavior", "{dynamic: [" + branch + ", running]}");
    const std::string level = folder.write("level.json", R"({"format": 1, "map": ["@...", "####"],
        "spawns": [{"kind": "shade", "id": "hale", "x": 2, "y": 1, "with": {"health": 15}},
                   {"kind": "shade", "id": "hurt", "x": 3, "y": 1, "with": {"health": 14}}]})");

    const ProgramResult result = runProgram(
        "anabasis-sim", {"run", level, "--ticks", "5", "--content", folder.path().string()});

    EXPECT_THAT(result.out,
                HasSubstr(R"({"tick":0,"event":"log","entity":"hurt","message":"It \"hurts\""})"));
    EXPECT_THAT(result.out, testing::Not(HasSubstr(R"("log","entity":"hale")")));
  }
}

}  // namespace anabasis
