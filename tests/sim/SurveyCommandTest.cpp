#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/Program.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {
namespace {

using testing::HasSubstr;

class SurveyCommand : public testing::Test {
 protected:
  /// Each row is on a line of its own, from line 2, and its first tile is in column 2.
  ProgramResult check(const std::vector<std::string>& rows, const std::string& spawns = {}) {
    file = folder.write("level.json", fmt::format("{{\"format\": 1, \"map\": [\n\"{}\"],\n"
                                                  "\"spawns\": [{}]}}",
                                                  fmt::join(rows, "\",\n\""), spawns));
    return runProgram("anabasis-sim", {"check", file});
  }

  TemporaryFolder folder;
  std::string file;
};

}  // namespace

TEST_F(SurveyCommand, PrintsTheRouteWhatIsReachedAndTheCast) {
  const ProgramResult result =
      check({"....................", "@..s.s...K..*......E", "####################"});

  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.err, "");
  EXPECT_EQ(result.out, file + R"(: ok
  route: 19 tiles, at most 13 between checkpoints
  exit at x 19.5, y 1: reached
  checkpoint at x 9.5, y 1: reached
  cast: hermes x 1, skeleton x 2
  npc: hermes at x 12.5, y 1
)");
}

TEST_F(SurveyCommand, RefusesAnExitOutOfReachWithTheFilePlaceAndCause) {
  const ProgramResult result = check({"########", "....#...", "@...#..E", "########"});

  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(result.out, "");
  EXPECT_EQ(result.err, file +
                            ":4:9: the exit at x 7.5, y 1 cannot be reached: the hero gets no "
                            "nearer than x 3.5, y 1\n");
}

TEST_F(SurveyCommand, RefusesAnExitThatNeedsTheSandals) {
  const ProgramResult result =
      check({"........", "....####", "....####", "....####", "....####", "@...####", "########"},
            R"({"kind": "exit", "x": 7.5, "y": 6})");

  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr(":9:12: the exit at x 7.5, y 6 cannot be reached without the "
                                    "sandals"));
}

TEST_F(SurveyCommand, OnlyWarnsOfACheckpointOutOfReachAndOfADeadEnd) {
  const ProgramResult result =
      check({"############", "...........#", "@......E.#K#", "###.########", "###.########",
             "###.########", "###.########", "############"});

  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out, HasSubstr(": ok\n"));
  EXPECT_THAT(result.err, HasSubstr(":4:12: warning: the checkpoint at x 10.5, y 5 cannot be"));
  EXPECT_THAT(result.err, HasSubstr(":8:5: warning: a dead end: the hero can get to x 3.5, y 1"));
}

}  // namespace anabasis
