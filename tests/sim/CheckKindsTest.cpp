#include <gmock/gmock.h>

#include "support/Program.hpp"

namespace anabasis {

TEST(SimCheck, TellsASaveACampaignAndArtFromALevel) {
  const ProgramResult result =
      runProgram("anabasis-sim", {"check", ANABASIS_SOURCE_DIR "/tests/world/saves/format-1.json",
                                  ANABASIS_SOURCE_DIR "/assets/campaign.json",
                                  ANABASIS_SOURCE_DIR "/assets/rigs/boar.json"});

  EXPECT_THAT(result.out, testing::ContainsRegex("format-1.json: ok\n.*campaign.json: ok\n$"));
  EXPECT_THAT(result.err, testing::ContainsRegex("boar.json:[0-9:]+ art, .* checked by the game"));
}

}  // namespace anabasis
