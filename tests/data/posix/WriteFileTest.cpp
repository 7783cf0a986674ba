#include <fcntl.h>
#include <gtest/gtest.h>
#include <unistd.h>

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

TEST(WriteFile, KeepsAFilePrivate) {
  const TemporaryFolder folder;
  const std::filesystem::path file = folder.write("save.json", "old");
  std::filesystem::permissions(file, std::filesystem::perms::owner_all);

  writeFile(file, "new");

  EXPECT_EQ(std::filesystem::status(file).permissions(), std::filesystem::perms::owner_all);
}

TEST(WriteFile, LeavesAnOpenStreamJoinedToItsFile) {
  const TemporaryFolder folder;
  const std::filesystem::path log = folder.write("log", "");
  const int stream = open(log.c_str(), O_WRONLY | O_APPEND);

  writeFile("/dev/fd/" + std::to_string(stream), "first, ");
  EXPECT_EQ(write(stream, "second", 6), 6);
  close(stream);

  EXPECT_EQ(readWholeFile(log), "first, second");
}

}  // namespace anabasis
