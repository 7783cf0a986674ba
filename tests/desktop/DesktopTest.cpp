#include <cstdlib>
#include <thread>

#include <fmt/format.h>

#include "app/WindowTest.hpp"
#include "data/Json.hpp"
#include "desktop/x11/DesktopClient.hpp"
#include "platform/display/ScreenSaver.hpp"
#include "world/run/Recording.hpp"

namespace anabasis {
namespace {

using namespace std::chrono_literals;

/// False if it has not come about in half a minute.
template <class Condition>
bool comesAbout(const Condition& condition) {
  for (int tries = 0; tries < 1500; ++tries, std::this_thread::sleep_for(20ms)) {
    if (condition()) {
      return true;
    }
  }
  return false;
}

class DesktopTest : public WindowTest {
 protected:
  /// A small monitor, with a larger one to its right, on a desktop that is wider still.
  void startTwoMonitors() {
    startDisplay("3000x1000");
    const DesktopClient desktop{displayName()};
    desktop.addMonitor("left", {0, 100, 1024, 768});
    desktop.addMonitor("right", {1024, 0, 1400, 1000});
  }

  /// As WIDTHxHEIGHT+LEFT+TOP.
  std::string placeOfWindow() const {
    ChildProcess tool{{"xdotool", "getwindowgeometry", "--shell", gameWindow()},
                      {{"DISPLAY", displayName()}}};
    const auto next = [&](const std::string& key) {
      return tool.awaitLine(key).substr(key.size());
    };
    const Words values{next("X="), next("Y="), next("WIDTH="), next("HEIGHT=")};
    return fmt::format("{}x{}+{}+{}", values[2], values[3], values[0], values[1]);
  }

  void toggleFullScreenAndExpect(const std::string& place) const {
    xdotool({"key", "F11"});
    EXPECT_TRUE(comesAbout([&] { return placeOfWindow() == place; })) << placeOfWindow();
  }

  static void quit(ChildProcess& game) {
    game.askToQuit();
    EXPECT_EQ(game.awaitExit(), 0) << game.errors();
  }
};

TEST_F(DesktopTest, TheWindowOpensOnTheMousesMonitorAndFullScreenCoversThatOneAlone) {
  startTwoMonitors();
  xdotool({"mousemove", "2000", "500"});
  auto game = startPlaying({"--level", writeHall()});
  EXPECT_EQ(placeOfWindow(), "1280x720+1084+140");
  toggleFullScreenAndExpect("1400x1000+1024+0");
  quit(*game);

  xdotool({"mousemove", "10", "500"});
  game = startPlaying({"--level", writeHall()});
  EXPECT_EQ(placeOfWindow(), "1024x768+0+100");
  toggleFullScreenAndExpect("1024x576+0+196");
  quit(*game);
  EXPECT_FALSE(std::filesystem::exists(file("config/anabasis/window.json")));
}

TEST_F(DesktopTest, TheWindowKeepsItsSizeThroughFullScreenAndToTheNextRunIfItFits) {
  startTwoMonitors();
  xdotool({"mousemove", "2000", "500"});
  auto game = startPlaying({"--level", writeHall()});
  xdotool({"windowsize", "--sync", gameWindow(), "1100", "500"});
  toggleFullScreenAndExpect("1400x1000+1024+0");
  toggleFullScreenAndExpect("1100x500+1084+140");
  quit(*game);

  game = startPlaying({"--level", writeHall()});
  EXPECT_EQ(placeOfWindow(), "1100x500+1174+250");
  quit(*game);

  xdotool({"mousemove", "10", "500"});
  game = startPlaying({"--level", writeHall()});
  EXPECT_EQ(placeOfWindow(), "1024x500+0+234");
  quit(*game);
  EXPECT_EQ(frameAfter(1, {"--level", writeHall()}).getSize(), sf::Vector2u(1024, 576))
      << "A scripted run has the usual size.";
}

TEST_F(DesktopTest, ABadSizeIsNamedAndTheUsualOneUsed) {
  folder().write("config/anabasis/window.json", R"({"format": 1, "width": 0, "height": 400})");
  const auto game = startPlaying({"--level", writeHall()});
  EXPECT_EQ(placeOfWindow(), "1280x720+0+140");
  quit(*game);
  EXPECT_THAT(game->errors(), testing::HasSubstr("window.json:1:24: "));
}

TEST_F(DesktopTest, AVolumeKeyDoesNotPauseAndAKeyLetGoMeanwhileIsNotLeftHeld) {
  const DesktopClient desktop{displayName()};
  desktop.grabKey("XF86AudioRaiseVolume");
  const auto game = startPlaying({"--record", file("run.json"), "--level",
                                  writeHall(R"({"kind": "coin", "id": "far", "x": 20, "y": 3},
      {"kind": "coin", "id": "above", "x": 15, "y": 7.5, "with": {"size": [18, 0.5]}})")});
  xdotool({"keydown", "d", "key", "XF86AudioRaiseVolume"});
  game->awaitLine(R"("pickup","entity":"far")");

  xdotool({"keydown", "XF86AudioRaiseVolume", "keyup", "d", "keyup", "XF86AudioRaiseVolume"});
  xdotool({"keydown", "space"});
  game->awaitLine(R"("pickup","entity":"above")");
  quit(*game);
  EXPECT_EQ(readRecording(readJsonFile(file("run.json"))).inputs.changes().back().held,
            InputFrame{Button::Jump});
}

TEST_F(DesktopTest, ALockScreenThatTakesTheKeyboardPauses) {
  const DesktopClient desktop{displayName()};
  // The inspector puts its pauses in the trace.
  const auto game = startPlaying({"--level", writeHall(), "--inspect"});
  desktop.setKeyboardGrabbed(true);
  game->awaitLine(R"("note":"paused")");
  quit(*game);
}

TEST_F(DesktopTest, TheKeypadsEnterChoosesOnAnotherLayout) {
  runTool({"setxkbmap", "de"});
  const auto game = startPlaying({"--level", writeHall()});
  xdotool({"key", "Escape", "Up", "KP_Enter"});
  EXPECT_EQ(game->awaitExit(), 0) << game->errors();
}

/// The display is the process's own choice, so this runs in a process of its own.
[[noreturn]] void exitWithScreenSaverFault(const std::string& display, const std::string& noBus) {
  setenv("DISPLAY", display.c_str(), 1);
  setenv("SDL_VIDEODRIVER", "x11", 1);
  // The real desktop's screen saver is to be left alone.
  setenv("DBUS_SESSION_BUS_ADDRESS", noBus.c_str(), 1);
  setenv("DBUS_SYSTEM_BUS_ADDRESS", noBus.c_str(), 1);
  const DesktopClient desktop{display};
  ScreenSaver saver;
  saver.update(true, 0s);
  saver.update(false, ScreenSaver::heldFor - 1s);
  desktop.startScreenSaverAfter(1);
  std::this_thread::sleep_for(1500ms);
  if (desktop.screenSaverIsOn()) {
    std::_Exit(1);
  }
  saver.update(false, 1s);
  std::_Exit(comesAbout([&] { return desktop.screenSaverIsOn(); }) ? 0 : 2);
}

using DesktopDeathTest = DesktopTest;

TEST_F(DesktopDeathTest, TheScreenSaverWaitsUntilThePadHasRestedForAWhile) {
  EXPECT_EXIT(exitWithScreenSaverFault(displayName(), "unix:path=" + file("no-bus")),
              testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace anabasis
