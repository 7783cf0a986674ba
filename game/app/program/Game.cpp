#include "app/program/Game.hpp"

#include <csignal>
#include <iostream>
#include <thread>

#include "app/input/KeyMap.hpp"
#include "app/program/PlayScreen.hpp"
#include "app/program/TitleScreen.hpp"
#include "app/timing/FrameCap.hpp"

namespace anabasis {
namespace {

// A signal handler can reach nothing but a global.
volatile std::sig_atomic_t askedToQuit = 0;

/// Ctrl+C then quits as the menu does, so the recording is written. A second one kills.
void quitOnSignals() {
  for (const int signal : {SIGINT, SIGTERM}) {
    std::signal(signal, [](int received) {
      askedToQuit = 1;
      std::signal(received, SIG_DFL);
    });
  }
}

/// Nobody should play for an hour to learn that the result has nowhere to go.
void requireFolderOf(const std::filesystem::path& file) {
  std::error_code unused;
  if (file.has_parent_path() && !std::filesystem::is_directory(file.parent_path(), unused)) {
    throw DataError{Place::wholeFile(file.string()), "cannot be written: there is no such folder"};
  }
}

}  // namespace

Game::Game(Options options, Recording plan)
    : options_(std::move(options)),
      plan_(std::move(plan)),
      content_(ContentFiles::shipped(options_.run.content)),
      art_(content_.files()),
      canvas_(art_, keyNames()) {
  requireFolderOf(options_.run.record);
  requireFolderOf(options_.screenshot);
  show({plan_.level.empty() ? Destination::Kind::Title : Destination::Kind::Level, plan_.level});
}

void Game::show(const Destination& destination) {
  const Services services{options_, content_, art_, sound_};
  if (destination.kind == Destination::Kind::Title) {
    screen_ = std::make_unique<TitleScreen>(services);
    return;
  }
  if (destination.kind == Destination::Kind::Level) {
    plan_.level = destination.level;
  }
  screen_ = std::make_unique<PlayScreen>(services, plan_);
}

void Game::run() {
  display_.emplace();
  GameWindow window{!options_.frameStats};
  quitOnSignals();
  if (options_.flatOut()) {
    runScreenFlatOut();
  } else {
    sound_.open(content_.files());
    for (Destination next = runScreen(window); next.kind != Destination::Kind::Quit;
         next = runScreen(window)) {
      screen_->leave();
      show(next);
    }
  }
  screen_->leave();

  if (!options_.screenshot.empty()) {
    draw(window);
    window.saveFrame(options_.screenshot);
  }
  if (options_.frameStats) {
    std::cout << stats_.line();
  }
}

Destination Game::runScreen(GameWindow& window) {
  using Clock = std::chrono::steady_clock;
  // The first frame makes the textures, and that time is no part of the game.
  draw(window);
  window.showFrame();
  Clock::time_point frameStart = Clock::now();
  FrameCap cap{options_.framesPerSecond, frameStart};
  std::chrono::nanoseconds elapsed{0};

  while (askedToQuit == 0 && handleEvents(window)) {
    screen_->update(elapsed);
    if (const std::optional<Destination>& next = screen_->destination()) {
      return *next;
    }
    window.showMouse(screen_->showsMenu());
    draw(window);
    window.showFrame();
    if (options_.frameStats) {
      stats_.add(Clock::now() - frameStart);
    } else {
      std::this_thread::sleep_until(cap.nextFrame(Clock::now()));
    }
    elapsed = Clock::now() - frameStart;
    frameStart += elapsed;
  }
  return {Destination::Kind::Quit};
}

void Game::runScreenFlatOut() {
  while (askedToQuit == 0 && !screen_->destination()) {
    screen_->update(TickPacer::oneTick);
  }
}

bool Game::handleEvents(GameWindow& window) {
  // Once a screen is done, the events that are left belong to the next.
  for (sf::Event event{}; !screen_->destination() && window.poll(event);) {
    if (event.type == sf::Event::Closed) {
      return false;
    }
    if (event.type == sf::Event::KeyPressed && event.key.code == fullScreenKey) {
      window.toggleFullScreen();
      // The new window will never hear the old one's keys go up.
      event.type = sf::Event::LostFocus;
    }
    screen_->handle(event, window.size());
  }
  return true;
}

void Game::draw(GameWindow& window) {
  canvas_.begin(window.size());
  screen_->draw(window.beginFrame(), canvas_);
}

}  // namespace anabasis
