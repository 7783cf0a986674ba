#include <chrono>
#include <csignal>
#include <functional>
#include <thread>

#include <fmt/format.h>
#include <gmock/gmock.h>

#if !defined(_WIN32)
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include "data/Json.hpp"
#include "support/Printing.hpp"
#include "support/TemporaryFolder.hpp"
#include "world/save/SaveFile.hpp"

namespace anabasis {
namespace {

using testing::HasSubstr;

SavedGame gameWithGold(int gold) {
  SavedGame game{.level = "second", .checkpoint = "checkpoint-1", .tallies = {{"second", {}}}};
  game.progress.belongings.gold = gold;
  for (int coin = 0; coin < 500; ++coin) {
    game.progress.gone["second"].emplace(fmt::format("coin-{}", coin));
  }
  return game;
}

#if !defined(_WIN32)
pid_t startChild(const std::function<int()>& work) {
  const pid_t child = fork();
  if (child == 0) {
    _exit(work());
  }
  return child;
}
#endif

class Saves : public testing::Test {
 protected:
#if !defined(_WIN32)
  /// In a child process, which `hamper` may harm for good.
  bool storeIsRefusedAfter(const std::function<void()>& hamper, const std::string& cause) const {
    int status = -1;
    const pid_t child = startChild([&] {
      hamper();
      try {
        save.store(gameWithGold(99));
      } catch (const DataError& error) {
        return std::string_view{error.what()}.ends_with("cannot be written: " + cause) ? 0 : 1;
      }
      return 2;
    });
    waitpid(child, &status, 0);
    return status == 0;
  }
#endif

  TemporaryFolder folder;
  SaveFile save{folder.path() / "anabasis/save.json", {"first", "second"}};
};

}  // namespace

TEST_F(Saves, LoadAsTheyWereStored) {
  SavedGame game = gameWithGold(12);
  game.difficulty = Difficulty::Easy;
  game.finished = true;
  game.tallies["second"] = {1, 2, 3, 4, 5};
  game.progress.belongings.owned["κύλιξ"] = 2;
  game.progress.belongings.bought["heart"] = 1;
  game.progress.belongings.quest = {QuestLog::Stage::Failed, "A \"proof\"", "scroll", 3};
  EXPECT_EQ(save.load().game, std::nullopt);

  save.store(game);

  EXPECT_EQ(save.load().game, game);
  EXPECT_EQ(save.load().warning, "");
}

TEST_F(Saves, OfFormat1OpenWhole) {
  const SavedGame expected{
      .difficulty = Difficulty::Hard,
      .seed = ~std::uint64_t{0},
      .level = "base",
      .checkpoint = "checkpoint-2",
      .progress = {{57,
                    {{"bronze_spear", 1}, {"health_potion", 2}, {"scroll", 1}},
                    {{"bronze_spear", 1}, {"health_potion", 3}},
                    {QuestLog::Stage::Active, "The Three Lost Scrolls", "scroll", 3}},
                   {{"base", {"coin-1", "scroll-1"}},
                    {"dungeon", {"skeleton-1", "skeleton-1/1"}},
                    {"nether", {"wizard-1"}}}},
      .tallies = {{"base", {5400, 0, 0, 2, 25}},
                  {"dungeon", {21000, 1, 2, 2, 180}},
                  {"nether", {25000, 2, 1, 2, 310}}}};

  EXPECT_EQ(readSavedGame(readJsonFile(ANABASIS_SOURCE_DIR "/tests/world/saves/format-1.json")),
            expected);
}

TEST_F(Saves, HaveAFixtureForEachFormat) {
  for (int format = 1; format <= SavedGame::format; ++format) {
    const Value file =
        readJsonFile(fmt::format(ANABASIS_SOURCE_DIR "/tests/world/saves/format-{}.json", format));
    EXPECT_EQ(file.find("format")->integer(), format);
    EXPECT_GT(readSavedGame(file).total().ticks, 0);
  }
}

#if !defined(_WIN32)
TEST_F(Saves, AreWholeAfterAKillInMidWrite) {
  save.store(gameWithGold(1));
  for (int trial = 0; trial < 25; ++trial) {
    const pid_t child = startChild([this]() -> int {
      for (int gold = 2;; ++gold) {
        save.store(gameWithGold(gold));
      }
    });
    std::this_thread::sleep_for(std::chrono::microseconds{3000 + 700 * trial});
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);

    const SaveFile::Loaded loaded = save.load();
    ASSERT_EQ(loaded.details, "");
    ASSERT_EQ(loaded.game,
              gameWithGold(loaded.game.value_or(SavedGame{}).progress.belongings.gold));
  }
}

TEST_F(Saves, AreWholeAfterTheDiskFillsInMidWrite) {
  save.store(gameWithGold(1));

  EXPECT_TRUE(storeIsRefusedAfter(
      [] {
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit room{1000, 1000};
        setrlimit(RLIMIT_FSIZE, &room);
      },
      "File too large"));

  EXPECT_EQ(save.load().game, gameWithGold(1));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator{save.path().parent_path()}, {}), 1);
}

TEST_F(Saves, AreStillFoundAfterABackupIsLoadedOnAFullDisk) {
  save.store(gameWithGold(1));
  save.store(gameWithGold(2));
  std::filesystem::resize_file(save.path(), 10);

  waitpid(startChild([&] {
            std::signal(SIGXFSZ, SIG_IGN);
            const rlimit room{1000, 1000};
            setrlimit(RLIMIT_FSIZE, &room);
            save.load();
            return 0;
          }),
          nullptr, 0);

  EXPECT_EQ(save.load().game, gameWithGold(1));
}

TEST_F(Saves, AreWholeInAReadOnlyFolder) {
  using std::filesystem::perms;
  save.store(gameWithGold(1));
  std::filesystem::permissions(folder.path(), perms::all);
  std::filesystem::permissions(save.path(), perms::all);
  std::filesystem::permissions(save.path().parent_path(), perms{0555});

  EXPECT_TRUE(storeIsRefusedAfter(
      [] {
        // Root may write anywhere.
        constexpr uid_t nobody = 65534;
        if (geteuid() == 0 && setuid(nobody) != 0) {
          _exit(3);
        }
      },
      "Permission denied"));

  EXPECT_EQ(save.load().game, gameWithGold(1));
  std::filesystem::permissions(save.path().parent_path(), perms::owner_all);
}
#endif

TEST_F(Saves, ThatAreDamagedAreSetAsideAndTheBackupLoads) {
  save.store(gameWithGold(1));
  save.store(gameWithGold(2));
  folder.write("anabasis/save.json", "{\"format\": 1,\n \"gold");

  const SaveFile::Loaded loaded = save.load();

  EXPECT_EQ(loaded.game, gameWithGold(1));
  EXPECT_EQ(loaded.warning, "The save was damaged, so its backup was loaded.");
  EXPECT_THAT(loaded.details, HasSubstr("save.json:2:"));
  EXPECT_EQ(readWholeFile(save.path().string() + ".unreadable-1"), "{\"format\": 1,\n \"gold");
  EXPECT_EQ(save.load().game, gameWithGold(1));
  EXPECT_EQ(save.load().warning, "");
}

TEST_F(Saves, ThatAreSetAsideNeverReplaceEachOther) {
  for (const char* rubbish : {"first", "second"}) {
    folder.write("anabasis/save.json", rubbish);
    EXPECT_EQ(save.load().warning, "The save was damaged, and there is no backup.");
  }

  EXPECT_EQ(readWholeFile(save.path().string() + ".unreadable-1"), "first");
  EXPECT_EQ(readWholeFile(save.path().string() + ".unreadable-2"), "second");
}

TEST_F(Saves, FromANewerVersionOrAnotherCampaignAreKeptEvenByANewGame) {
  int setAside = 0;
  for (const std::string& foreign :
       {std::string{R"({"format": 2, "wings": 1})"}, toJson(SavedGame{.level = "elsewhere"})}) {
    folder.write("anabasis/save.json", foreign);

    EXPECT_THAT(save.load().warning, HasSubstr("newer version or another campaign"));
    EXPECT_EQ(save.load().game, std::nullopt);
    EXPECT_EQ(readWholeFile(save.path()), foreign);

    save.store(gameWithGold(1));
    EXPECT_EQ(readWholeFile(fmt::format("{}.unreadable-{}", save.path().string(), ++setAside)),
              foreign);
  }
}

TEST_F(Saves, ThatThePlayerDeletedStayDeleted) {
  save.store(gameWithGold(1));
  save.store(gameWithGold(2));
  std::filesystem::remove(save.path());

  EXPECT_EQ(save.load().game, std::nullopt);
}

#if !defined(_WIN32)
TEST_F(Saves, BehindALinkAreReplacedWhereTheyLie) {
  const std::string real = folder.write("synced/game.json", toJson(gameWithGold(1)));
  std::filesystem::create_symlink(real, folder.path() / "save.json");

  SaveFile{folder.path() / "save.json", {"second"}}.store(gameWithGold(2));

  EXPECT_TRUE(std::filesystem::is_symlink(folder.path() / "save.json"));
  EXPECT_EQ(readSavedGame(readJsonFile(real)), gameWithGold(2));
}
#endif

}  // namespace anabasis
