#include <csignal>
#include <cstdio>
#include <fstream>

#include <gmock/gmock.h>

#include "platform/system/Files.hpp"
#include "platform/system/FolderLock.hpp"
#include "platform/system/MutedStandardError.hpp"
#include "platform/system/QuitSignals.hpp"
#include "support/Program.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {
namespace {

#if !defined(_WIN32)
void hangUpTwice() {
  catchQuitSignals();
  std::raise(SIGHUP);
  std::fputs(quitWasSignalled() ? "asked to quit" : "not noticed", stderr);
  std::raise(SIGHUP);
}
#endif

[[noreturn]] void printAroundAMute() {
  {
    const MutedStandardError muted;
    std::fputs("during", stderr);
  }
  std::fputs("after", stderr);
  std::fflush(stderr);
  std::_Exit(0);
}

}  // namespace

#if !defined(_WIN32)
TEST(QuitSignalsDeathTest, TheFirstAsksToQuitAndTheSecondKills) {
  EXPECT_EXIT(hangUpTwice(), testing::KilledBySignal(SIGHUP), "asked to quit");
}
#endif

TEST(MutedStandardErrorDeathTest, DiscardsOutputOnlyWhileItLives) {
  EXPECT_EXIT(printAroundAMute(), testing::ExitedWithCode(0), testing::Eq("after"));
}

TEST(Files, AFileIsOpenInThisProcessUntilItIsClosed) {
  const TemporaryFolder folder;
  const std::filesystem::path file = folder.write("log", "");
  std::ofstream stream{file};

  EXPECT_TRUE(isOpenInThisProcess(file));
  stream.close();
  EXPECT_FALSE(isOpenInThisProcess(file));
}

TEST(Files, APathIsTheSameAfterItHasBeenText) {
  const TemporaryFolder folder;
  const std::filesystem::path path = folder.path() / u8"José Ανάβασις 🏺";

  EXPECT_THAT(path.string(), testing::EndsWith("José Ανάβασις 🏺"));
  EXPECT_EQ(std::filesystem::path{path.string()}, path);
  EXPECT_FALSE(writeBytes(path, "one\n", Flush::ToDisk));
  // A library opens a file by such text.
  EXPECT_EQ(std::ifstream{path.string()}.get(), 'o');
  EXPECT_EQ(readWholeFile(path), "one\n");
}

TEST(Files, RenamingReplacesWhatIsThere) {
  const TemporaryFolder folder;

  EXPECT_FALSE(renameAndSync(folder.write("new", "new"), folder.write("old", "old")));

  EXPECT_EQ(readWholeFile(folder.path() / "old"), "new");
  EXPECT_EQ(renameAndSync(folder.path() / "new", folder.path() / "old"),
            std::errc::no_such_file_or_directory);
}

TEST(FolderLock, IsHeldByOneAtATime) {
  const TemporaryFolder folder;
  {
    const FolderLock first{folder.path() / "saves"};
    EXPECT_FALSE(first.isHeldElsewhere());
    EXPECT_TRUE(FolderLock{folder.path() / "saves"}.isHeldElsewhere());
  }
  EXPECT_FALSE(FolderLock{folder.path() / "saves"}.isHeldElsewhere());
}

TEST(Subprocess, GetsEachArgumentWhole) {
  for (const std::string word : {"two words", R"(a "quote\" and a \)", "José 🏺"}) {
    EXPECT_THAT(runProgram("anabasis-sim", {"tree", "file", word}).err,
                testing::HasSubstr(": " + word + "\n"));
  }
}

}  // namespace anabasis
