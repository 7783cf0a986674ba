#include <algorithm>
#include <functional>
#include <set>

#include "app/WindowTest.hpp"
#include "data/ContentFiles.hpp"
#include "presentation/ui/pages/Pages.hpp"

namespace anabasis {
namespace {

/// The mean brightness of each of 32 by 18 squares of a part of a frame.
std::vector<float> squaresOf(const sf::Image& frame, const sf::IntRect& part) {
  constexpr int across = 32;
  constexpr int down = 18;
  std::vector<float> sums(std::size_t{across} * down);
  std::vector<float> counts(sums.size());
  for (int y = 0; y < part.height; ++y) {
    for (int x = 0; x < part.width; ++x) {
      const sf::Color pixel =
          frame.getPixel(static_cast<unsigned>(part.left + x), static_cast<unsigned>(part.top + y));
      const int square = y * down / part.height * across + x * across / part.width;
      sums[static_cast<std::size_t>(square)] += static_cast<float>(pixel.r + pixel.g + pixel.b) / 3;
      ++counts[static_cast<std::size_t>(square)];
    }
  }
  std::ranges::transform(sums, counts, sums.begin(), std::divides{});
  return sums;
}

TEST_F(WindowTest, AnyWindowShowsTheSameViewAndAClickLandsOnItsItem) {
  startDisplay("3440x1440");
  const sf::Vector2f quit = centreOf(pauseMenu(Words(5)).items().back().box);
  const std::vector<std::pair<sf::Vector2i, sf::IntRect>> windows{
      {{1280, 720}, {0, 0, 1280, 720}},
      {{640, 360}, {0, 0, 640, 360}},
      {{1000, 1000}, {0, 218, 1000, 563}},
      {{3440, 1440}, {440, 0, 2560, 1440}}};
  std::vector<float> expected;
  for (const auto& [size, stage] : windows) {
    SCOPED_TRACE(size.x);
    const auto game = startPlaying({"--level", writeHall(), "--screenshot", file("last.png")});
    const std::string window = gameWindow();
    const sf::Vector2i click{quit * (static_cast<float>(stage.width) / 1280)};
    xdotool({"key", "Escape"});
    xdotool({"windowmove", window, "0", "0", "windowsize", "--sync", window, std::to_string(size.x),
             std::to_string(size.y)});
    xdotool({"mousemove", "--window", window, std::to_string(stage.left + click.x),
             std::to_string(stage.top + click.y), "click", "1"});
    ASSERT_EQ(game->awaitExit(), 0) << game->errors();

    sf::Image frame;
    ASSERT_TRUE(frame.loadFromFile(file("last.png")));
    ASSERT_EQ(frame.getSize(), sf::Vector2u{size});
    EXPECT_EQ(frame.getPixel(0, 0) == sf::Color::Black, stage.left + stage.top > 0);
    const std::vector<float> squares = squaresOf(frame, stage);
    expected = expected.empty() ? squares : expected;
    // Text is set on whole pixels, so at another size it moves a little from square to square.
    EXPECT_THAT(squares, testing::Pointwise(testing::FloatNear(25.0F), expected));
  }
}

TEST_F(WindowTest, SceneryLooksTheSameAtTwoSizesOfWindow) {
  // He walks away from the first sign, whose lettering would be in the picture.
  const std::string away =
      folder().write("away.json", R"({"format": 1, "inputs": [{"tick": 0, "hold": ["left"]}]})");
  for (const char* level : {"dungeon", "base"}) {
    SCOPED_TRACE(level);
    const auto squaresOn = [&](const std::string& display, sf::Vector2i size) {
      startDisplay(display);
      const sf::Image frame = frameAfter(240, {"--level", level, "--input", away});
      EXPECT_EQ(frame.getSize(), sf::Vector2u{size});
      // Below the lettering, which is set on whole pixels.
      return squaresOf(frame, {0, size.y / 4, size.x, size.y * 3 / 4});
    };

    EXPECT_THAT(squaresOn("1280x720", {1280, 720}),
                testing::Pointwise(testing::FloatNear(6.0F), squaresOn("2560x1440", {1920, 1080})));
  }
}

TEST_F(WindowTest, LettersThatTheFontLacksAreTakenFromTheSpareOne) {
  if (!ContentFiles::shipped().find("fonts/inspector.ttf")) {
    GTEST_SKIP() << "DejaVu Sans was not found when the game was built";
  }
  const auto pixelsOfSign = [&](const std::string& text) {
    const sf::Image frame = frameAfter(
        60,
        {"--level", writeHall(R"({"kind": "sign", "x": 5, "y": 3, "with": {"marker": {"text": ")" +
                              text + R"("}}})")});
    return std::vector(
        frame.getPixelsPtr(),
        frame.getPixelsPtr() + std::size_t{4} * frame.getSize().x * frame.getSize().y);
  };

  EXPECT_FALSE(pixelsOfSign("Жук") == pixelsOfSign("Щит"));
}

TEST_F(WindowTest, AWiderFontIsSetSmallerToFitThePages) {
  const std::optional<std::filesystem::path> wideFont =
      ContentFiles::shipped().find("fonts/inspector.ttf");
  if (!wideFont) {
    GTEST_SKIP() << "DejaVu Sans was not found when the game was built";
  }
  const auto signSaying = [&](const std::string& text) {
    const std::string sign =
        R"({"kind": "sign", "x": 5, "y": 3, "with": {"marker": {"text": ")" + text + R"("}}})";
    return frameAfter(60, {"--level", writeHall(sign), "--content", file("content")});
  };
  const auto widthOfAlphabet = [&] {
    const sf::Image full = signSaying("abcdefghijklmnopqrstuvwxyz");
    const sf::Image bare = signSaying(".");
    std::set<unsigned> columns;
    for (unsigned y = 0; y < full.getSize().y; ++y) {
      for (unsigned x = 0; x < full.getSize().x; ++x) {
        if (full.getPixel(x, y) != bare.getPixel(x, y)) {
          columns.insert(x);
        }
      }
    }
    return static_cast<double>(columns.size());
  };
  std::filesystem::create_directories(file("content/fonts"));
  const double usual = widthOfAlphabet();
  ASSERT_GT(usual, 200);

  std::filesystem::copy_file(*wideFont, file("content/fonts/lettering.otf"));

  // At the same size it would be a third wider.
  EXPECT_LT(widthOfAlphabet(), usual * 1.15);
}

TEST_F(WindowTest, ShakeFlashesAndLookAheadCanEachBeTurnedOff) {
  // Wider than the view, so that the camera is free to move.
  const std::string sky = '"' + std::string(80, '.') + R"(",)";
  std::string map;
  for (int row = 0; row < 24; ++row) {
    map += row < 14 ? sky : '"' + std::string(80, '#') + R"(",)";
  }
  const std::string plain =
      folder().write("plain.json", R"({"format": 1, "map": [)" + map + R"(], "spawns": [
      {"kind": "hero", "x": 30, "y": 10}, {"kind": "minotaur", "x": 44, "y": 10}]})");
  const std::string script = folder().write("in.json", R"({"format": 1, "inputs": [
      {"tick": 0, "hold": ["right"]}, {"tick": 50, "hold": []}]})");
  const std::string trace = simulate({plain, "--input", script, "--ticks", "600"});
  const std::size_t blow = trace.find(R"("event":"damage","entity":"hero")");
  ASSERT_NE(blow, std::string::npos);
  const Ticks justAfter = tickOf(trace.substr(trace.rfind('{', blow))) + 2;

  const auto pixelsWith = [&](const std::string& settings) {
    writeSettings(settings);
    const sf::Image frame = frameAfter(justAfter, {"--level", plain, "--input", script});
    return std::vector<sf::Uint8>(frame.getPixelsPtr(),
                                  frame.getPixelsPtr() + std::size_t{1280} * 720 * 4);
  };
  const std::vector<sf::Uint8> usual = pixelsWith("");
  ASSERT_TRUE(pixelsWith(R"("musicVolume": 0)") == usual);
  for (const std::string setting : {"shake", "flashes", "lookAhead"}) {
    EXPECT_FALSE(pixelsWith('"' + setting + R"(": false)") == usual) << setting;
  }
}

}  // namespace
}  // namespace anabasis
