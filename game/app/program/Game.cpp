#include "app/program/Game.hpp"

#include <iostream>
#include <thread>

#include <fmt/format.h>

#include "app/screens/PlayScreen.hpp"
#include "app/timing/FrameCap.hpp"
#include "app/timing/TickPacer.hpp"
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

UserFiles usualUserFiles() {
  return {.save = SaveFile::usualFile(),
          .settings = userConfigFile("settings.json"),
          .scores = BestScores::usualFile(),
          .savePerCampaign = true,
          .records = userDataFile("records.json")};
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
  display_.emplace();
  // Ctrl+C then quits as the menu does, so the game is saved and the recording written.
  catchQuitSignals();
  GameWindow window{!options.frameStats && options.ticksPerSample == 0,
                    director_.settings().fullScreen && !options.flatOut(),
                    director_.files().find("icon.png").value_or("")};
  director_.setLayout(window.keyboardLayout());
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
  using Clock = std::chrono::steady_clock;
  // The first frame makes the textures, and that time is no part of the game.
  showFrame(window);
  director_.openSound();
  Pads pads{std::cerr};
  Clock::time_point frameStart = Clock::now();
  FrameCap cap{director_.options().framesPerSecond, frameStart};
  std::chrono::nanoseconds elapsed{0};

  while (!quitWasSignalled()) {
    handleEvents(window);
    director_.serve(pads);
    inspector_.update(elapsed);
    if (director_.hasQuit()) {
      return;
    }
    window.setFullScreen(director_.settings().fullScreen);
    window.showMouse(director_.screen().showsMenu() || inspector_.isOpen());
    showFrame(window);
    if (director_.options().frameStats) {
      stats_.add(Clock::now() - frameStart);
    } else {
      std::this_thread::sleep_until(cap.nextFrame(Clock::now()));
    }
    elapsed = Clock::now() - frameStart;
    frameStart += elapsed;
  }
}

void Game::runFlatOut() {
  while (!quitWasSignalled() && !director_.hasQuit()) {
    inspector_.update(TickPacer::oneTick);
  }
}

void Game::handleEvents(GameWindow& window) {
  for (sf::Event event{}; window.poll(event);) {
    if (event.type == sf::Event::KeyPressed) {
      director_.setLayout(window.keyboardLayout());
    }
    inspector_.handle(event, window.size());
  }
}

}  // namespace anabasis
