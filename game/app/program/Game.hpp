#pragma once

#include <memory>
#include <optional>

#include "app/program/DisplayConnection.hpp"
#include "app/program/GameWindow.hpp"
#include "app/program/Screen.hpp"
#include "app/timing/FrameStats.hpp"

namespace anabasis {

/// The loop, and the way from one screen to the next.
class Game {
 public:
  /// Reads what the first screen needs, but opens no window: a bad file is found without one.
  /// A plan with no level starts at the title screen.
  Game(Options options, Recording plan);

  void run();

 private:
  void show(const Destination& destination);
  /// Returns where to go from there.
  Destination runScreen(GameWindow& window);
  void runScreenFlatOut();
  /// False if the window was closed.
  bool handleEvents(GameWindow& window);
  void draw(GameWindow& window);

  /// First, so that it outlives every texture.
  std::optional<DisplayConnection> display_;
  Options options_;
  Recording plan_;
  Content content_;
  ArtLibrary art_;
  Canvas canvas_;
  GameSound sound_;
  FrameStats stats_;
  std::unique_ptr<Screen> screen_;
};

}  // namespace anabasis
