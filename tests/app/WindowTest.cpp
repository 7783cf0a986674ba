#include "app/WindowTest.hpp"

namespace anabasis {

void WindowTest::SetUp() {
  if (!ChildProcess::isInstalled("Xvfb") || !ChildProcess::isInstalled("xdotool")) {
    GTEST_SKIP() << "Window tests need Xvfb and xdotool.";
  }
  startDisplay("1280x1000");
}

void WindowTest::startDisplay(const std::string& size) {
  server_ = std::make_unique<ChildProcess>(Words{"Xvfb", "-displayfd", "1", "-screen", "0",
                                                 size + "x24", "-nolisten", "tcp", "-noreset"});
  environment_ = {
      {"DISPLAY", ":" + server_->awaitLine()},
      {"ALSOFT_DRIVERS", "null"},
      // The OpenGL driver is unloaded before the leak check, so what it held looks lost.
      {"ASAN_OPTIONS", "detect_leaks=0"},
      {"XDG_DATA_HOME", file("data")},
      {"XDG_CACHE_HOME", file("cache")},
      {"XDG_CONFIG_HOME", file("config")}};
}

std::unique_ptr<ChildProcess> WindowTest::startGame(Words arguments) const {
  arguments.insert(arguments.begin(), ANABASIS_GAME);
  return startProgram(std::move(arguments));
}

std::unique_ptr<ChildProcess> WindowTest::startProgram(Words command) const {
  return std::make_unique<ChildProcess>(std::move(command), environment_);
}

std::unique_ptr<ChildProcess> WindowTest::startPlaying(Words arguments) const {
  arguments.emplace_back("--trace");
  auto game = startGame(std::move(arguments));
  game->awaitLine(R"("event":"task")");
  xdotool({"windowfocus", "--sync", gameWindow()});
  return game;
}

std::string WindowTest::xdotool(Words arguments) const {
  arguments.insert(arguments.begin(), "xdotool");
  return runTool(std::move(arguments));
}

std::string WindowTest::runTool(Words arguments) const {
  ChildProcess tool{std::move(arguments), environment_};
  EXPECT_EQ(tool.awaitExit(), 0) << tool.errors();
  return tool.lastLine();
}

std::string WindowTest::gameWindow() const {
  return xdotool({"search", "--sync", "--onlyvisible", "--name", "^Anabasis$"});
}

std::string WindowTest::simulate(Words arguments) {
  arguments.insert(arguments.begin(), {ANABASIS_SIM, "run"});
  ChildProcess simulator{std::move(arguments)};
  EXPECT_EQ(simulator.awaitExit(), 0) << simulator.errors();
  return simulator.output();
}

sf::Image WindowTest::frameAfter(Ticks ticks, Words arguments) const {
  arguments.insert(arguments.end(),
                   {"--ticks", std::to_string(ticks), "--screenshot", file("frame.png")});
  const auto game = startGame(std::move(arguments));
  EXPECT_EQ(game->awaitExit(), 0) << game->errors();
  sf::Image frame;
  EXPECT_TRUE(frame.loadFromFile(file("frame.png")));
  return frame;
}

std::string WindowTest::writeHall(const std::string& spawns) const {
  std::string sky;
  for (int row = 0; row < 13; ++row) {
    sky += R"("........................#..#",)";
  }
  const std::string ground = '"' + std::string(28, '#') + R"(",)";
  return folder_.write("hall.json", R"({"format": 1, "region": "skies", "map": [)" + sky + ground +
                                        ground + ground + R"(], "spawns": [
      {"kind": "hero", "x": 4, "y": 3}, {"kind": "skeleton", "x": 26, "y": 3},)" +
                                        spawns + "]}");
}

Ticks WindowTest::tickOf(const std::string& traceLine) {
  return std::stoi(traceLine.substr(traceLine.find(':') + 1));
}

}  // namespace anabasis
