#include <filesystem>

#include <gmock/gmock.h>

#include "support/Program.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {

TEST(Install, GivesATreeThatCanBeMovedAndReadsNothingFromTheCheckout) {
  namespace fs = std::filesystem;
  const TemporaryFolder folder;
  const ProgramResult install = runProgram(
      ANABASIS_CMAKE, {"--install", ANABASIS_BUILD_DIR, "--prefix", folder.path() / "first"});
  ASSERT_EQ(install.status, 0) << install.err;
  const fs::path moved = folder.path() / "a new place";
  fs::rename(folder.path() / "first", moved);

  for (const auto& entry : fs::recursive_directory_iterator{moved}) {
    EXPECT_FALSE(entry.is_symlink()) << entry.path();
  }
  const fs::path baked = ANABASIS_BUILD_DIR "/share/anabasis/baked";
  for (const auto& entry : fs::recursive_directory_iterator{baked}) {
    EXPECT_TRUE(
        fs::exists(moved / "share/anabasis/baked" / entry.path().lexically_relative(baked)));
  }
  EXPECT_THAT(runProgram(moved / "bin/anabasis-sim", {"run", "--campaign", "--quiet"}).out,
              testing::HasSubstr(R"("outcome":"timeout")"));
  fs::remove(moved / "share/anabasis/assets/campaign.json");
  EXPECT_EQ(runProgram(moved / "bin/anabasis-sim", {"run", "--campaign"}).status, 1);
}

}  // namespace anabasis
