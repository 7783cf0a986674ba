#include <csignal>
#include <cstdio>
#include <fstream>

#include <gmock/gmock.h>

#include "platform/system/Files.hpp"
#include "platform/system/MutedStandardError.hpp"
#include "platform/system/QuitSignals.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {
namespace {

void hangUpTwice() {
  catchQuitSignals();
  std::raise(SIGHUP);
  std::fputs(quitWasSignalled() ? "asked to quit" : "not noticed", stderr);
  std::raise(SIGHUP);
}

[[noreturn]] void printAroundAMute() {
  {
    const MutedStandardError muted;
    std::fputs("during", stderr);
  }
  std::fputs("after", stderr);
  std::_Exit(0);
}

}  // namespace

TEST(QuitSignalsDeathTest, TheFirstAsksToQuitAndTheSecondKills) {
  EXPECT_EXIT(hangUpTwice(), testing::KilledBySignal(SIGHUP), "asked to quit");
}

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

}  // namespace anabasis
