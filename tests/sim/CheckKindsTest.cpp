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

TEST(SimCheck, GoesByWhatAFileHoldsBeforeItsName) {
  const TemporaryFolder folder;
  const std::string creature = R"({"format": 1, "inherits": "skeleton"})";
  const ProgramResult result = runProgram(
      "anabasis-sim",
      {"check", folder.write("title.json", creature), folder.write("figures/imp.json", creature)});

  EXPECT_THAT(result.out, containsPattern("title.json: ok\n[\\s\\S]*imp.json: ok\n$"));
}

}  // namespace anabasis
