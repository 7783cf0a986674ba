#include "app/program/Game.hpp"

#include <iostream>

#include <SFML/System/Sleep.hpp>
#include <fmt/format.h>

#include "app/screens/PlayScreen.hpp"
#include "app/settings/WindowSizeFile.hpp"
#include "app/timing/FramePacer.hpp"
#include "app/timing/TickPacer.hpp"
#include "platform/display/ScreenSaver.hpp"
#include "platform/system/Environment.hpp"
#include "platform/system/QuitSignals.hpp"
#include "platform/system/UserFolders.hpp"
#include "world/save/BestScores.hpp"

namespace anabasis {
namespace {

/// Nobody should play for an hour to learn that the result has nowhere to go.
void requireFolderOf(const std::filesystem::path& file) {
  std::error_code unused;
  if (file.has_parent_path() && !std::filesystem::is_directory(file.parent_path(), unused)) {
    throw DataError{Place::wholeFile(file.string()), "cannot be written: there is no such folder"};
  }
}

class RealClock final : public FrameClock {
 public:
  FrameCap::Moment now() override { return std::chrono::steady_clock::now(); }
  /// On Windows, SFML's sleep is good to a millisecond, and the standard library's only to 16.
  void sleepUntil(FrameCap::Moment moment) override {
    sf::sleep(
        sf::microseconds(std::chrono::ceil<std::chrono::microseconds>(moment - now()).count()));
  }
};

/// Pads are read through SDL, and would otherwise be heard twice.
bool isFromJoystick(const sf::Event& event) {
  return event.type >= sf::Event::JoystickButtonPressed &&
         event.type <= sf::Event::JoystickDisconnected;
}

UserFiles usualUserFiles() {
  return {.save = SaveFile::usualFile(),
          .settings = userConfigFile("settings.json"),
          .scores = BestScores::usualFile(),
          .savePerCampaign = true,
          .records = userDataFile("records.json"),
          .mods = userDataFile("mods")};
}

}  // namespace

Game::Game(Options options, Recording plan, Vocabulary vocabulary)
    : director_(std::move(options), std::move(plan), usualUserFiles(), std::cerr,
                std::move(vocabulary)) {
  requireFolderOf(director_.options().run.record);
  requireFolderOf(director_.options().screenshot);
}

void Game::run() {
  const Options& options = director_.options();
  // Before there is another thread that might be reading the environment.
  setDefaultVariable("ALSOFT_CONF", ContentFiles::shipped().find("openal.conf").value_or(""));
  display_.emplace();
  // Ctrl+C then quits as the menu does, so the game is saved and the recording written.
  catchQuitSignals();
  // A script's pictures must not depend on who has played here.
  const std::filesystem::path sizeFile = options.scripted() ? "" : userConfigFile("window.json");
  GameWindow window{!options.frameStats && options.ticksPerSample == 0,
                    director_.settings().fullScreen && !options.flatOut(),
                    director_.files().find("icon.png").value_or(""), loadWindowSize(sizeFile)};
  inspector_.setLayout(window.keyboardLayout());
  try {
    skipTo(options.skip);
    if (options.ticksPerSample > 0) {
      sampleFrames(window);
    } else {
      options.flatOut() ? runFlatOut() : runInRealTime(window);
    }
  } catch (const DataError&) {
    // A fault that ends the program must not cost the save or the recording.
    director_.quit();
    throw;
  }
  director_.quit();
  if (window.chosenSize()) {
    storeWindowSize(sizeFile, *window.chosenSize());
  }

  if (!options.screenshot.empty()) {
    inspector_.draw(window.target());
    window.saveFrame(options.screenshot);
  }
  if (options.frameStats) {
    std::cout << stats_.line();
  }
}

bool Game::skipTo(Ticks tick) {
  while (!quitWasSignalled() && !director_.hasQuit()) {
    const auto* play = dynamic_cast<const PlayScreen*>(&director_.screen());
    if (play == nullptr || play->run().ticks() >= tick) {
      return true;
    }
    // Both of these wait for the player, so no more ticks would come.
    if (play->showsMenu() || (inspector_.isOpen() && play->hasEnded())) {
      return false;
    }
    inspector_.update(TickPacer::oneTick);
  }
  return false;
}

void Game::showFrame(GameWindow& window) {
  inspector_.draw(window.target());
  window.showFrame();
}

void Game::sampleFrames(GameWindow& window) {
  const Options& options = director_.options();
  showFrame(window);
  if (options.frameStats) {
    director_.openSound();
  }
  for (Ticks tick = options.skip; skipTo(tick); tick += options.ticksPerSample) {
    const auto start = std::chrono::steady_clock::now();
    handleEvents(window);
    inspector_.update(TickPacer::oneTick);
    inspector_.draw(window.target());
    if (!options.film.empty()) {
      window.saveFrame(options.film / fmt::format("{:07}.bmp", tick));
    }
    window.showFrame();
    std::cout << FrameStats::sampleLine(tick, std::chrono::steady_clock::now() - start);
  }
}

void Game::runInRealTime(GameWindow& window) {
  // The first frame makes the textures, and that time is no part of the game.
  showFrame(window);
  director_.openSound();
  Pads pads{std::cerr};
  RealClock clock;
  FramePacer pacer{clock, director_.options().framesPerSecond};
  ScreenSaver screenSaver;
  FrameCap::Moment frameStart = clock.now();
  FrameCap::Moment nextLookAtMonitor = frameStart;
  std::chrono::nanoseconds elapsed{0};

  while (!quitWasSignalled()) {
    // The window may have been moved to another monitor.
    if (frameStart >= nextLookAtMonitor) {
      pacer.setRefreshRate(window.refreshHertz());
      nextLookAtMonitor = frameStart + std::chrono::seconds{1};
    }
    if (handleEvents(window)) {
      pacer.trustDisplay();
    }
    director_.serve(pads);
    inspector_.update(elapsed);
    if (director_.hasQuit()) {
      return;
    }
    window.setFullScreen(director_.settings().fullScreen);
    screenSaver.update(director_.padIsInUse(), elapsed);
    window.showMouse(director_.screen().showsMenu() || inspector_.isOpen());
    showFrame(window);
    if (director_.options().frameStats) {
      elapsed = clock.now() - frameStart;
      stats_.add(elapsed);
      frameStart += elapsed;
    } else {
      elapsed = pacer.nextFrame();
      frameStart = clock.now();
    }
  }
}

void Game::runFlatOut() {
  while (!quitWasSignalled() && !director_.hasQuit()) {
    inspector_.update(TickPacer::oneTick);
  }
}

bool Game::handleEvents(GameWindow& window) {
  bool gainedFocus = false;
  for (sf::Event event{}; window.poll(event);) {
    if (isFromJoystick(event)) {
      continue;
    }
    if (event.type == sf::Event::KeyPressed) {
      inspector_.setLayout(window.keyboardLayout());
    }
    gainedFocus = gainedFocus || event.type == sf::Event::GainedFocus;
    inspector_.handle(event, window.size());
  }
  return gainedFocus;
}

}  // namespace anabasis
