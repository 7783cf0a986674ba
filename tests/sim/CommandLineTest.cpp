#include <sstream>

#include <gmock/gmock.h>

#include "data/Json.hpp"
#include "support/Pattern.hpp"
#include "support/Program.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {
namespace {

using testing::HasSubstr;

class SimCommand : public testing::Test {
 protected:
  static ProgramResult sim(const std::vector<std::string>& arguments) {
    return runProgram("anabasis-sim", arguments);
  }

  TemporaryFolder folder;
  std::string level = folder.write("five tiles.json", R"({"format": 1,
      "map": ["#..............#", "#..............#", "#..............#", "################"],
      "spawns": [{"kind": "hero", "x": 3, "y": 1}, {"kind": "cyclops", "id": "Πολύφημος", "x": 8, "y": 1}]})");
};

}  // namespace

TEST_F(SimCommand, RunPrintsTheTraceOneJsonObjectALine) {
  const ProgramResult result = sim({"run", level, "--ticks", "120", "--sample", "120"});

  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(
      result.out,
      testing::StartsWith(
          R"({"tick":0,"event":"state","entity":"hero","kind":"hero","x":3.000,"y":1.000,"health":100}
{"tick":0,"event":"state","entity":"Πολύφημος","kind":"cyclops","x":8.000,"y":1.000,"health":150}
{"tick":0,"event":"task","entity":"Πολύφημος","task":"laser","priority":13}
{"tick":0,"event":"token","entity":"Πολύφημος","tag":"AIToken.Attack.Ranged","change":"held"}
{"tick":15,"event":"token","entity":"Πολύφημος","tag":"AIToken.Attack.Ranged","change":"locked"}
{"tick":15,"event":"attack","entity":"Πολύφημος","attack":"laser","phase":"windup"}
{"tick":63,"event":"attack","entity":"Πολύφημος","attack":"laser","phase":"strike"}
{"tick":63,"event":"damage","entity":"hero","source":"Πολύφημος","cause":"laser","amount":10,"health":90}
)"));
  EXPECT_THAT(result.out,
              HasSubstr(R"({"tick":120,"event":"end","outcome":"timeout","deaths":0,"hash":")"));
}

TEST_F(SimCommand, ADeathEndsTheRunAndEveryLineIsJson) {
  std::istringstream lines{sim({"run", level}).out};
  Value last;
  for (std::string line; std::getline(lines, line);) {
    last = parseJson(line, "trace");
    ASSERT_TRUE(last.find("tick") != nullptr && last.find("event") != nullptr) << line;
  }

  EXPECT_EQ(last.find("outcome")->text(), "died");
  EXPECT_EQ(last.find("deaths")->integer(), 1);
}

TEST_F(SimCommand, AnInvulnerableHeroHasNoDamageLinesAndQuietLeavesOnlyTheEnd) {
  EXPECT_THAT(sim({"run", level, "--invulnerable"}).out,
              testing::AllOf(HasSubstr("strike"), testing::Not(HasSubstr("damage"))));
  EXPECT_THAT(sim({"run", level, "--invulnerable", "--quiet"}).out,
              containsPattern(R"(^\{"tick":3600,"event":"end"[^{]*$)"));
}

TEST_F(SimCommand, ExplainAddsTheSentenceAndChangesNothingElse) {
  const ProgramResult plain =
      runProgram("anabasis-sim", {"run", "token-arena", "--bot", "careless", "--ticks", "600"});
  const ProgramResult explained = runProgram(
      "anabasis-sim", {"run", "token-arena", "--bot", "careless", "--ticks", "600", "--explain"});

  EXPECT_THAT(explained.out, containsPattern(R"("why":"Wants to [a-z ]+; waiting for AIToken)"));
  EXPECT_THAT(explained.out, testing::EndsWith(plain.out.substr(plain.out.rfind('{'))));
}

TEST_F(SimCommand, ARecordingReplaysByItself) {
  const std::string input = folder.write("input.json", R"({"format": 1, "inputs": [
      {"tick": 0, "hold": ["right"]}, {"tick": 30, "hold": ["attack"]}, {"tick": 32, "hold": []}]})");
  const std::string recording = (folder.path() / "recording.json").string();

  const ProgramResult live = sim({"run", level, "--input", input, "--seed", "9", "--difficulty",
                                  "hard", "--ticks", "500", "--record", recording});

  EXPECT_THAT(live.out, HasSubstr(R"("cause":"spear")"));
  EXPECT_EQ(sim({"run", "--input", recording}).out, live.out);
}

TEST_F(SimCommand, ABadLevelGivesStatusOneWithTheFilePlaceAndCause) {
  const std::string bad = folder.write("bad.json", "{\"format\": 1,\n \"mpa\": []}");

  for (const char* command : {"run", "check"}) {
    const ProgramResult result = sim({command, bad});

    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, HasSubstr(bad + R"(:2:9: unknown key "mpa"; did you mean "map"?)"));
  }
}

TEST_F(SimCommand, ABadCreatureGivesStatusOneWithTheFilePlaceAndCause) {
  const std::string bad = folder.write("mod/creatures/imp.json",
                                       R"({"format": 1, "inherits": "skeleton", "health": -3})");
  const std::string mod = (folder.path() / "mod").string();

  for (const ProgramResult& result : {sim({"check", bad}), sim({"check", "--content", mod}),
                                      sim({"run", level, "--content", mod})}) {
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(result.err,
              bad + ":1:49: \"health\" must be a whole number from 1 to 1000000, not -3\n");
  }
}

TEST_F(SimCommand, CheckPassesTheShippedContentAndGoesOnAfterABadFile) {
  EXPECT_EQ(sim({"check"}).status, 0);

  const ProgramResult mixed = sim({"check", folder.write("empty.json", ""), level, "missing.json"});

  EXPECT_EQ(mixed.status, 1);
  EXPECT_EQ(mixed.out, level + ": ok\n");
  EXPECT_THAT(mixed.err, testing::AllOf(HasSubstr("empty.json:1:1: "),
                                        HasSubstr("missing.json: cannot be read")));
}

TEST_F(SimCommand, AMisspeltLevelNameOffersTheNearest) {
  const ProgramResult result = sim({"run", "cyclop-range"});

  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr(R"(did you mean "cyclops-range"?)"));
}

TEST_F(SimCommand, BadUsageGivesStatusTwo) {
  for (const std::vector<std::string>& arguments :
       std::vector<std::vector<std::string>>{{},
                                             {"fly"},
                                             {"run"},
                                             {"run", level, "--ticks", "-1"},
                                             {"run", level, "--seed", "x"},
                                             {"run", level, "--difficulty", "brutal"},
                                             {"run", level, "--sample", "0"}}) {
    const ProgramResult result = sim(arguments);

    EXPECT_EQ(result.status, 2) << testing::PrintToString(arguments);
    EXPECT_NE(result.err, "");
  }
}

TEST_F(SimCommand, HasHelpAndAVersion) {
  EXPECT_THAT(sim({"--help"}).out, HasSubstr("check"));
  EXPECT_EQ(sim({"--version"}).out, "anabasis-sim " ANABASIS_VERSION "\n");
}

TEST_F(SimCommand, CheckListsAHundredFaultsOfEachFile) {
  const std::string row = std::string(500, '%');
  const std::string awful =
      folder.write("awful.json", R"({"format": 1, "map": [")" + row + R"("]})");
  const std::string bad = folder.write("bad.json", R"({"format": 1, "map": ["#"]})");

  const ProgramResult result = sim({"check", awful, bad});

  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(std::ranges::count(result.err, '\n'), 102);
  EXPECT_THAT(result.err, HasSubstr("(and more faults)\n" + bad + ":1:22: the level has no hero"));
}

TEST_F(SimCommand, ALeadingZeroDoesNotMakeANumberOctal) {
  const std::string trace = sim({"run", level, "--ticks", "0100", "--sample", "050"}).out;

  EXPECT_THAT(trace, HasSubstr(R"({"tick":50,"event":"state")"));
  EXPECT_THAT(trace, HasSubstr(R"({"tick":100,"event":"end")"));
}

#if defined(__linux__)
TEST_F(SimCommand, ATraceThatCannotBeWrittenGivesStatusOne) {
  const ProgramResult result = runProgram("anabasis-sim", {"run", level}, "/dev/full");

  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr("standard output: cannot be written"));
}
#endif

}  // namespace anabasis
