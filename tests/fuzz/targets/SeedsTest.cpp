#include <filesystem>

#include <gtest/gtest.h>

#include "data/DataError.hpp"
#include "fuzz/targets/FuzzTargets.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {

TEST(FuzzTargets, PlayEachOfTheirSeedsAndRefuseHalfOfOne) {
  for (const auto& [name, target] : fuzzTargets()) {
    int seeds = 0;
    for (const auto& seed :
         std::filesystem::directory_iterator{ANABASIS_SOURCE_DIR "/tests/fuzz/seeds/" + name}) {
      const std::string bytes = readWholeFile(seed.path());
      EXPECT_NO_THROW(target(bytes)) << seed.path();
      EXPECT_THROW(target(bytes.substr(0, bytes.size() / 2)), DataError) << seed.path();
      ++seeds;
    }
    EXPECT_GT(seeds, 0) << name;
  }
}

}  // namespace anabasis
