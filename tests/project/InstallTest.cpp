#include <filesystem>

#include <gmock/gmock.h>

#include "support/Program.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {
namespace {

namespace fs = std::filesystem;

void installInto(const fs::path& prefix) {
  const ProgramResult install =
      runProgram(ANABASIS_CMAKE, {"--install", ANABASIS_BUILD_DIR, "--prefix", prefix.string()});
  ASSERT_EQ(install.status, 0) << install.err;
}

}  // namespace

TEST(Install, GivesATreeThatCanBeMovedAndReadsNothingFromTheCheckout) {
  const TemporaryFolder folder;
  ASSERT_NO_FATAL_FAILURE(installInto(folder.path() / "first"));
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
  const std::string simulator = (moved / ANABASIS_BIN "/anabasis-sim").string();
  EXPECT_THAT(runProgram(simulator, {"run", "--campaign", "--quiet"}).out,
              testing::HasSubstr(R"("outcome":"timeout")"));
  fs::remove(moved / "share/anabasis/assets/campaign.json");
  EXPECT_EQ(runProgram(simulator, {"run", "--campaign"}).status, 1);
}

TEST(Install, GathersTheNoticesOfTheLibrariesAndFonts) {
  if (!fs::exists("/etc/debian_version")) {
    GTEST_SKIP() << "only Debian keeps its packages' notices where the build looks";
  }
  const TemporaryFolder folder;
  ASSERT_NO_FATAL_FAILURE(installInto(folder.path()));

  const std::string notices = readWholeFile(folder.path() / "share/doc/anabasis/copyright");
  for (const char* holder :
       {"Erin Catto", "Niels Lohmann", "Victor Zverovich", "Milo Yip",
#ifndef ANABASIS_HEADLESS
        "Laurent Gomila", "Omar Cornut", "Sam Lantinga", "Greek Font Society", "Bitstream"
#endif
       }) {
    EXPECT_TRUE(notices.find(holder) != std::string::npos) << holder;
  }
  EXPECT_EQ(fs::exists(folder.path() / "share/doc/anabasis/LICENSE"),
            fs::exists(ANABASIS_SOURCE_DIR "/LICENSE"));
}

}  // namespace anabasis
