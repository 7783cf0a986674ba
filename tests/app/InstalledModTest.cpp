#include <filesystem>
#include <thread>

#include "app/ScopedVariable.hpp"
#include "app/WindowTest.hpp"
#include "data/ModFolders.hpp"
#include "presentation/baking/BakeList.hpp"
#include "world/save/SaveFile.hpp"

namespace anabasis {
namespace {

TEST_F(WindowTest, AnInstalledGamePlaysTheExampleModFromTheTitleAndLeavesTheMainSaveAlone) {
  namespace fs = std::filesystem;
  runTool({ANABASIS_CMAKE, "--install", ANABASIS_BUILD_DIR, "--prefix", file("game")});
  const fs::path mod = file("data/anabasis/mods/example-mod");
  fs::create_directories(mod);
  fs::copy(file("game/share/doc/anabasis/docs/example-mod"), mod, fs::copy_options::recursive);
  const fs::path save = file("data/anabasis/save.json");
  SaveFile{save, {"dungeon"}}.store({.level = "dungeon"});
  const std::string before = readWholeFile(save);
  const fs::file_time_type written = fs::last_write_time(save);
  const ScopedVariable cache{"XDG_CACHE_HOME", file("cache")};

  const auto game = startProgram({file("game/bin/anabasis"), "--trace"});
  // Past Quit and Settings to Mods, and then the only mod.
  xdotool({"windowfocus", "--sync", gameWindow(), "key", "Up", "Up", "Up", "Return", "Return"});
  for (int tries = 0; bakedSourcesOf(mod).empty(); ++tries) {
    ASSERT_LT(tries, 1200) << "the mod was never baked";
    std::this_thread::sleep_for(std::chrono::milliseconds{50});
  }
  xdotool({"key", "Return"});
  game->awaitLine("theban_hound");
  game->askToQuit();

  ASSERT_EQ(game->awaitExit(), 0) << game->errors();
  EXPECT_THAT(game->errors(), testing::Not(testing::HasSubstr("warning")));
  EXPECT_TRUE(fs::exists(bakedFolderOf(mod) / "sounds/death.sphinx.wav"));
  EXPECT_EQ(readWholeFile(save), before);
  EXPECT_EQ(fs::last_write_time(save), written);
  EXPECT_FALSE(fs::exists(file("data/anabasis/scores.json")));
  EXPECT_FALSE(fs::exists(file("data/anabasis/records.json")));
}

TEST_F(WindowTest, TheContactSheetDrawsAModsFigure) {
  const std::string example = ANABASIS_SOURCE_DIR "/docs/example-mod";
  runTool({ANABASIS_CONTACT_SHEET, "--content", example, "-f", "sphinx", "-c", "idle", "-o",
           file("sheet.png")});

  EXPECT_TRUE(sf::Image{}.loadFromFile(file("sheet.png")));
}

}  // namespace
}  // namespace anabasis
