#include <gmock/gmock.h>

#include "support/Pattern.hpp"
#include "support/Program.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {

TEST(SimCheck, TellsASaveACampaignAndArtFromALevel) {
  const ProgramResult result =
      runProgram("anabasis-sim", {"check", ANABASIS_SOURCE_DIR "/tests/world/saves/format-1.json",
                                  ANABASIS_SOURCE_DIR "/assets/campaign.json",
                                  ANABASIS_SOURCE_DIR "/assets/rigs/boar.json"});

  EXPECT_THAT(result.out, containsPattern("format-1.json: ok\n[\\s\\S]*campaign.json: ok\n"));
#ifdef ANABASIS_HEADLESS
  EXPECT_THAT(result.err, testing::HasSubstr("boar.json: not checked"));
#else
  EXPECT_THAT(result.out, testing::EndsWith("boar.json: ok\n"));
#endif
}

TEST(SimCheck, ListsAFaultOnceThoughItsFileIsNamedAndInTheContent) {
  const TemporaryFolder mod;
  mod.write("creatures/imp.json", R"({"format": 1, "inherits": "hound", "helth": 1})");
  // The program runs in another temporary folder.
  const std::string file = "../" + mod.path().filename().string() + "/creatures/imp.json";

  const ProgramResult result =
      runProgram("anabasis-sim", {"check", "--content", mod.path().string(), file});

  EXPECT_THAT(result.err, testing::HasSubstr("helth"));
  EXPECT_EQ(std::ranges::count(result.err, '\n'), 1) << result.err;
}

TEST(SimCheck, SaysWhatToDoWithAFolder) {
  const ProgramResult result =
      runProgram("anabasis-sim", {"check", ANABASIS_SOURCE_DIR "/docs/example-mod"});

  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, containsPattern("example-mod: is a folder.*--content"));
}

#ifndef ANABASIS_HEADLESS
TEST(SimCheck, RefusesAColourThatTheFigureLacksAndListsItsOwn) {
  const TemporaryFolder folder;
  const ProgramResult result = runProgram(
      "anabasis-sim",
      {"check", folder.write("imp.json", R"({"format": 1, "inherits": "skeleton",
          "colours": {"#123456": "#ff0000"}})"),
       folder.write("hall.json", R"({"format": 1, "map": ["....", "....", "@...", "####"],
          "spawns": [{"kind": "hound", "x": 3, "y": 1,
                      "with": {"colours": {"#654321": "#ff0000"}}}]})")});

  EXPECT_THAT(result.err, containsPattern("imp.json:2:.*has no #123456.* are #f4e6c8"));
  EXPECT_THAT(result.err, containsPattern("hall.json:3:.*has no #654321"));
}
#endif

TEST(SimCheck, GoesByWhatAFileHoldsBeforeItsName) {
  const TemporaryFolder folder;
  const std::string creature = R"({"format": 1, "inherits": "skeleton"})";
  const ProgramResult result = runProgram(
      "anabasis-sim",
      {"check", folder.write("title.json", creature), folder.write("figures/imp.json", creature)});

  EXPECT_THAT(result.out, containsPattern("title.json: ok\n[\\s\\S]*imp.json: ok\n$"));
}

}  // namespace anabasis
