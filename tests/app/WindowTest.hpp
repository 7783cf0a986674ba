#pragma once

#include <memory>
#include <string>
#include <vector>

#include <SFML/Graphics/Image.hpp>
#include <gmock/gmock.h>

#include "app/ChildProcess.hpp"
#include "core/GameTime.hpp"

namespace anabasis {

/// Gives each test a display and XDG folders of its own, and skips the test where none can be had.
class WindowTest : public testing::Test {
 protected:
  using Words = std::vector<std::string>;

  void SetUp() override;
  /// Replaces the display, which is 1280x1000 to begin with.
  void startDisplay(const std::string& size);
  const std::string& displayName() const { return environment_.at("DISPLAY"); }
  void setVariable(const std::string& name, const std::string& value) {
    environment_[name] = value;
  }
  void writeSettings(const std::string& members) const {
    folder_.write("config/anabasis/settings.json", R"({"format": 1, )" + members + "}");
  }

  std::unique_ptr<ChildProcess> startProgram(Words command) const;
  std::unique_ptr<ChildProcess> startGame(Words arguments) const;
  /// Starts it with --trace, and waits until it has the keyboard and a creature has chosen a task.
  std::unique_ptr<ChildProcess> startPlaying(Words arguments) const;
  /// Runs xdotool to its end, and returns its last line.
  std::string xdotool(Words arguments) const;
  /// The same for any program that needs the display.
  std::string runTool(Words arguments) const;
  std::string gameWindow() const;
  /// The whole trace of `anabasis-sim run`.
  static std::string simulate(Words arguments);
  sf::Image frameAfter(Ticks ticks, Words arguments) const;

  /// A flat level of one screen with the hero at x = 4, and a skeleton walled up where it can do
  /// nothing but show that ticks are running. The floor is at y = 3, and the right wall at x = 24.
  std::string writeHall(const std::string& spawns = {}) const;
  std::string file(const std::string& name) const { return (folder_.path() / name).string(); }
  const TemporaryFolder& folder() const { return folder_; }

  static Ticks tickOf(const std::string& traceLine);

 private:
  TemporaryFolder folder_;
  std::unique_ptr<ChildProcess> server_;
  ChildProcess::Environment environment_;
};

}  // namespace anabasis
