#include <filesystem>
#include <sstream>

#include <gmock/gmock.h>

#include "data/Json.hpp"
#include "support/Program.hpp"
#include "support/TemporaryFolder.hpp"
#include "world/trace/TracePattern.hpp"

namespace anabasis {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;

constexpr const char* cyclopsAtFive =
    R"({"format": 1, "map": ["#........#", "#........#", "#........#", "#........#", "#........#", "#.@....C.#", "##########"]})";

/// `keys` stand on line 2. The laser winds up on tick 15, and strikes on tick 63.
ProgramResult testCyclopsWith(const std::string& keys) {
  const TemporaryFolder folder;
  const std::string file = folder.write(
      "t.json", R"({"format": 1, "tests": [{"name": "Λέιζερ", "ticks": 100, "level": )" +
                    std::string{cyclopsAtFive} + ",\n" + keys + "}]}");
  return runProgram("anabasis-sim", {"test", file});
}

}  // namespace

TEST(TestCommand, TheShippedScenariosPass) {
  const ProgramResult result =
      runProgram("anabasis-sim", {"test", ANABASIS_SOURCE_DIR "/scenarios"});

  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.out, EndsWith("\n10 passed, 0 failed\n"));
}

TEST(TestCommand, TheExampleModsScenariosPass) {
  // Under Wine this adds the drive, which is not that of the program's working folder.
  const std::string mod =
      std::filesystem::absolute(ANABASIS_SOURCE_DIR "/docs/example-mod").string();
  const ProgramResult result =
      runProgram("anabasis-sim", {"test", mod + "/scenarios", "--content", mod});

  EXPECT_EQ(result.status, 0) << result.out;
  EXPECT_EQ(result.err, "");
}

TEST(TestCommand, AFailureShowsThePatternTheNearestLinesAndTheCreaturesSentence) {
  const ProgramResult result = testCyclopsWith(
      R"("seeds": [7], "expect": [{"event": "attack", "attack": "stomp", "phase": "strike"}])");

  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(
      result.out,
      AllOf(
          HasSubstr("FAIL Λέιζερ (seed 7)\n"),
          HasSubstr(
              R"(t.json:2:26: {"event":"attack","attack":"stomp","phase":"strike"} did not come)"),
          HasSubstr(
              R"({"tick":63,"event":"attack","entity":"cyclops-1","attack":"laser","phase":"strike"})"),
          HasSubstr("cyclops-1 on tick 63: "), EndsWith("0 passed, 1 failed\n")));
}

TEST(TestCommand, KnowsLootByWhatDroppedIt) {
  EXPECT_EQ(testCyclopsWith(R"("never": [{"event": "pickup", "entity": "cyclops-1/1"}])").status,
            0);
  EXPECT_THAT(testCyclopsWith(R"("never": [{"event": "pickup", "entity": "cyclop-1/1"}])").err,
              HasSubstr(R"(unknown spawn id "cyclop-1")"));
}

TEST(TestCommand, JudgesOrderTimingAndNumber) {
  const std::string windup = R"({"event": "attack", "phase": "windup")";
  const std::string strike = R"({"event": "attack", "phase": "strike")";
  const std::vector<std::pair<std::string, bool>> cases{
      {R"("expect": [)" + windup + "}, " + strike + "}]", true},
      {R"("expect": [)" + strike + "}, " + windup + "}]", false},
      {R"("expect": [)" + strike + "}, " + strike + "}]", false},
      {R"("expect": [)" + windup + R"(, "after": 15}, )" + strike + R"(, "after": 48}])", true},
      {R"("expect": [)" + windup + "}, " + strike + R"(, "after": 47}])", false},
      // The first token line is on tick 0, and the one that fits is on tick 15.
      {R"("expect": [{"event": "token"}, )" + strike + R"(, "after": 48}])", true},
      {R"("never": [{"cause": "laser", "amount": 10.0}])", false},
      {R"("invulnerable": true, "never": [{"event": "damage"}])", true},
      {R"("count": [{"event": "attack", "times": 2}])", true},
      {R"("count": [{"event": "attack", "times": 1}])", false},
      {R"("sample": 50, "expect": [{"event": "state", "entity": "hero", "health": 90}])", true},
      {R"("bot": "careful", "expect": [{"event": "level"}, {"outcome": "timeout"}])", true}};
  for (const auto& [keys, passes] : cases) {
    const ProgramResult result = testCyclopsWith(keys);
    EXPECT_THAT(result.out, EndsWith(passes ? "1 passed, 0 failed\n" : "0 passed, 1 failed\n"))
        << keys << result.err;
  }
}

TEST(TestCommand, RefusesWhatWouldPassByAccident) {
  for (const auto& [keys, cause] : std::vector<std::pair<std::string, std::string>>{
           {R"("never": [{"event": "atack"}])",
            R"(2:21: unknown event "atack"; did you mean "attack"?)"},
           {R"("never": [{"event": "attack", "atack": "stomp"}])", R"(did you mean "attack"?)"},
           {R"("never": [{"evnet": "attack"}])", R"(did you mean "event"?)"},
           {R"("never": [{"event": "attack", "attack": "stmop"}])", R"(did you mean "stomp"?)"},
           {R"("never": [{"event": "attack", "phase": "strke"}])", R"(did you mean "strike"?)"},
           {R"("never": [{"event": "death", "entity": "cyclops"}])",
            R"(did you mean "cyclops-1"?)"},
           {R"("never": [{"event": "damage", "amount": "10"}])", "number"},
           {R"("never": [{"event": "state"}])", R"(unless the test has "sample")"},
           {R"("never": [{"entity": "hero", "x": 3}])", R"(unless the test has "sample")"},
           {R"("nevr": [{"event": "death"}])", R"(did you mean "never"?)"},
           {R"("never": [])", "this test cannot fail"}}) {
    const ProgramResult result = testCyclopsWith(keys);
    EXPECT_EQ(result.status, 1) << keys;
    EXPECT_EQ(result.out, "") << keys;
    EXPECT_THAT(result.err, HasSubstr(cause)) << keys;
  }
}

TEST(TestCommand, FindsALevelAndInputsBesideTheFileAndCreaturesInAMod) {
  const TemporaryFolder folder;
  folder.write("mod/creatures/cyclops_cub.json",
               R"({"format": 1, "inherits": "cyclops", "health": 1})");
  folder.write(
      "tests/den.json",
      R"({"format": 1, "map": ["#......#", "#......#", "#......#", "#......#", "#.@....#", "########"],
      "spawns": [{"kind": "cyclops_cub", "id": "cub", "x": 4.2, "y": 1}]})");
  folder.write("tests/thrust.json",
               R"({"format": 1, "inputs": [{"tick": 0, "hold": ["attack"]}]})");
  folder.write(
      "tests/cub.json",
      R"({"format": 1, "tests": [{"name": "cub", "level": "den.json", "inputs": "thrust.json", "ticks": 60,
      "expect": [{"event": "death", "entity": "cub"}]}]})");

  const ProgramResult result = runProgram(
      "anabasis-sim",
      {"test", (folder.path() / "tests").string(), "--content", (folder.path() / "mod").string()});

  EXPECT_EQ(result.out, "ok   cub\n1 passed, 0 failed\n") << result.err;
}

TEST(TracePattern, AnyLineOfARealTraceIsAPatternThatMatchesItself) {
  const ProgramResult run = runProgram(
      "anabasis-sim",
      {"run", "dungeon", "--bot", "careful", "--sample", "6000", "--explain", "--lulls", "3"});
  std::istringstream lines{run.out};
  int count = 0;
  for (std::string text; std::getline(lines, text); ++count) {
    const Value line = parseJson(text, "trace");
    ASSERT_TRUE(trace::Pattern{line}.matches(line)) << text;
  }
  EXPECT_GT(count, 1000);
}

}  // namespace anabasis
