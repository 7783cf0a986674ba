#include <gtest/gtest.h>

#include "data/WriteFile.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {

TEST(WriteFile, ReplacesTheFileBehindALinkInOneStep) {
  const TemporaryFolder folder;
  const std::filesystem::path real = folder.write("dotfiles/settings.json", "old");
  const std::filesystem::path link = folder.path() / "settings.json";
  std::filesystem::create_symlink(real, link);
  // Writing in place would change this too.
  std::filesystem::create_hard_link(real, folder.path() / "witness");

  writeFile(link, "new");

  EXPECT_TRUE(std::filesystem::is_symlink(link));
  EXPECT_EQ(readWholeFile(real), "new");
  EXPECT_EQ(readWholeFile(folder.path() / "witness"), "old");
}

}  // namespace anabasis
