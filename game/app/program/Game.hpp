#pragma once

#include <optional>

#include "app/inspect/Inspector.hpp"
#include "app/program/GameWindow.hpp"
#include "app/screens/Director.hpp"
#include "app/timing/FrameStats.hpp"
#include "platform/display/DisplayConnection.hpp"

namespace anabasis {

/// The loop that joins the Director to a window and a clock.
class Game {
 public:
  /// Reads what the first screen needs, but opens no window: a bad file is found without one.
  Game(Options options, Recording plan, Vocabulary vocabulary);

  void run();

 private:
  /// Plays on unseen until the run has had this many ticks. False if the game is over.
  bool skipTo(Ticks tick);
  void showFrame(GameWindow& window);
  void sampleFrames(GameWindow& window);
  void runInRealTime(GameWindow& window);
  void runFlatOut();
  /// Returns whether the window has gained the focus.
  bool handleEvents(GameWindow& window);

  /// First, so that it outlives every texture.
  std::optional<DisplayConnection> display_;
  Director director_;
  /// Events, time and drawing reach the Director through it.
  Inspector inspector_{director_};
  FrameStats stats_;
};

}  // namespace anabasis
