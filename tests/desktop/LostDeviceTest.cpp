#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <thread>

#include <gmock/gmock.h>

#include "presentation/sound/SoundPlayer.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {
namespace {

std::ptrdiff_t threadsRunning() {
  return std::distance(std::filesystem::directory_iterator{"/proc/self/task"}, {});
}

/// Updates the player until the condition holds. Ends the process if it does not in half a minute.
template <class Condition>
void playUntil(SoundPlayer& player, float secondsAFrame, const char* what, Condition condition) {
  for (int frame = 0; !condition(); ++frame) {
    if (frame == 3000) {
      std::cerr << "never: " << what << '\n';
      std::_Exit(1);
    }
    player.update(secondsAFrame);
    std::this_thread::sleep_for(std::chrono::milliseconds{10});
  }
}

/// OpenAL's device is a file here. One on a full disk opens, and is then lost as a headset would
/// be.
[[noreturn]] void loseTheDeviceAndFindAnother(const TemporaryFolder& folder) {
  const std::filesystem::path device = folder.path() / "mix.wav";
  std::filesystem::create_symlink("/dev/full", device);
  setenv("ALSOFT_DRIVERS", "wave", 1);
  setenv("ALSOFT_CONF",
         folder
             .write("alsoft.conf", "[general]\nsample-type = int16\ndither = false\n" +
                                       ("[wave]\nfile = " + device.string()) + "\n")
             .c_str(),
         1);
  const std::ptrdiff_t withoutSound = threadsRunning();
  SoundPlayer player{ContentFiles::shipped(), std::cerr};
  player.playMusic("title");
  player.playAmbience("wind");
  player.update(0.0F);
  playUntil(player, 0.0F, "its threads ended", [&] { return threadsRunning() == withoutSound; });

  // For a minute there is no device at all.
  std::filesystem::remove(device);
  std::filesystem::create_directory(device);
  for (int second = 0; second < 60; ++second) {
    player.update(1.0F);
  }
  std::filesystem::remove(device);
  playUntil(player, 0.1F, "the music came back", [&] {
    constexpr std::size_t afterTheHeader = 100;
    return std::filesystem::exists(device) &&
           readWholeFile(device).find_first_not_of('\0', afterTheHeader) != std::string::npos;
  });
  std::_Exit(0);
}

TEST(LostDeviceDeathTest, NoThreadIsLeftToSpinAndTheMusicComesBackOnTheNextDevice) {
  const TemporaryFolder folder;
  // With no warning, so the first device did open.
  EXPECT_EXIT(loseTheDeviceAndFindAnother(folder), testing::ExitedWithCode(0),
              testing::Not(testing::HasSubstr("no sound device")));
}

}  // namespace
}  // namespace anabasis
