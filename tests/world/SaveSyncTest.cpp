#include <functional>
#include <iostream>
#include <memory>
#include <utility>

#include <fmt/format.h>
#include <gmock/gmock.h>

// The tests that listen to fsync need Linux.
#if defined(__linux__)
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

#include "data/Json.hpp"
#include "data/WriteFile.hpp"
#include "platform/system/FolderLock.hpp"
#include "support/Printing.hpp"
#include "support/TemporaryFolder.hpp"
#include "world/save/BestScores.hpp"
#include "world/save/CampaignSave.hpp"

namespace anabasis {
namespace {

namespace fs = std::filesystem;

#if defined(__linux__)
/// Called with each file or folder that is synced.
std::function<void(const fs::path&)>& syncListener() {
  static std::function<void(const fs::path&)> listener;
  return listener;
}

void listenToSyncs(std::function<void(const fs::path&)> listener,
                   const std::function<void()>& work) {
  syncListener() = std::move(listener);
  EXPECT_NO_THROW(work());
  syncListener() = nullptr;
}

using FolderCopies = std::vector<std::unique_ptr<TemporaryFolder>>;

/// Every write and rename ends in a sync, so these are the states in which a kill leaves `folder`.
FolderCopies statesDuring(const TemporaryFolder& folder, const std::function<void()>& work) {
  FolderCopies states;
  const auto copy = [&](const fs::path& /*synced*/) {
    fs::copy(folder.path(), states.emplace_back(std::make_unique<TemporaryFolder>())->path(),
             fs::copy_options::recursive | fs::copy_options::copy_symlinks);
  };
  listenToSyncs(copy, work);
  EXPECT_GE(states.size(), 2U);
  return states;
}
#endif

SavedGame savedAt(const std::string& level, int gold) {
  SavedGame game{.level = level, .tallies = {{level, {}}}};
  game.progress.belongings.gold = gold;
  game.progress.gone[level] = {};
  return game;
}

SaveFile saveIn(const TemporaryFolder& folder) {
  return {folder.path() / "save.json", {"dungeon"}};
}

/// A content folder with a campaign of its own.
struct CampaignMod {
  explicit CampaignMod(const std::vector<std::string>& levels) : content(filesWith(levels)) {}

  ContentFiles filesWith(const std::vector<std::string>& levels) const {
    std::string list;
    for (const std::string& level : levels) {
      folder.write("levels/" + level + ".json", "{}");
      list += fmt::format(R"({}"{}")", list.empty() ? "" : ", ", level);
    }
    folder.write("campaign.json", R"({"format": 1, "levels": [)" + list + "]}");
    return ContentFiles::shipped(folder.path());
  }

  TemporaryFolder folder;
  Content content;
};

class CampaignSaves : public testing::Test {
 protected:
  static CampaignSave saveOf(const Content& content, const TemporaryFolder& where) {
    return {where.path() / "save.json", content};
  }
  std::optional<SavedGame> load(const Content& content) const {
    return saveOf(content, data).load().game;
  }
  void store(const Content& content, const SavedGame& game) const {
    EXPECT_EQ(saveOf(content, data).store(game), "");
  }

  TemporaryFolder data;
  Content shipped{ContentFiles::shipped()};
};

}  // namespace

#if defined(__linux__)
TEST(SaveKill, WhileTheBackupIsRestoredLeavesIt) {
  for (const bool isLinked : {false, true}) {
    const TemporaryFolder folder;
    const std::string real = isLinked ? "synced/game" : "save";
    folder.write(real + ".json", "damaged");
    folder.write(real + ".backup.json", toJson(savedAt("dungeon", 1)));
    if (isLinked) {
      fs::create_symlink(real + ".json", folder.path() / "save.json");
    }

    for (const auto& state : statesDuring(folder, [&] { saveIn(folder).load(); })) {
      EXPECT_EQ(saveIn(*state).load().game, savedAt("dungeon", 1));
      EXPECT_EQ(readSavedGame(readJsonFile(state->path() / "save.json")), savedAt("dungeon", 1));
      EXPECT_EQ(readWholeFile(state->path() / (real + ".json.unreadable-1")), "damaged");
    }
  }
}

TEST(SaveKill, WhileAGameIsStoredLeavesThatOrTheOneBefore) {
  for (const auto& [save, backup] :
       {std::pair{toJson(savedAt("dungeon", 1)), std::string{"damaged"}},
        {"damaged", toJson(savedAt("dungeon", 1))}}) {
    const TemporaryFolder folder;
    folder.write("save.json", save);
    folder.write("save.backup.json", backup);

    for (const auto& state :
         statesDuring(folder, [&] { saveIn(folder).store(savedAt("dungeon", 2)); })) {
      EXPECT_THAT(saveIn(*state).load().game,
                  testing::AnyOf(savedAt("dungeon", 1), savedAt("dungeon", 2)));
    }
  }
}

TEST(UserFolder, IsSyncedAfterEachRename) {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "file";
  std::vector<bool> existedAtFolderSync;

  listenToSyncs(
      [&](const fs::path& synced) {
        if (fs::equivalent(synced, folder.path())) {
          existedAtFolderSync.push_back(fs::exists(file));
        }
      },
      [&] {
        writeFile(file, "text");
        setAside(file);
      });

  EXPECT_THAT(existedAtFolderSync, testing::ElementsAre(true, false));
}

TEST(UserFolder, IsCreatedForItsOwnerAloneAndAnExistingOneKeepsItsMode) {
  const TemporaryFolder folder;
  const fs::path& home = folder.path();
  fs::permissions(home, fs::perms{0755});
  const mode_t mask = umask(022);

  SaveFile{home / "share/saves/save.json", {"dungeon"}}.store(savedAt("dungeon", 1));
  BestScores{home / "scores/scores.json", std::cerr}.offer("forge", Difficulty::Easy, 1);
  const FolderLock lock{home / "locked"};
  umask(mask);

  for (const char* made : {"share", "share/saves", "scores", "locked"}) {
    EXPECT_EQ(fs::status(home / made).permissions(), fs::perms::owner_all) << made;
  }
  EXPECT_EQ(fs::status(home).permissions(), fs::perms{0755});
}
#endif

TEST_F(CampaignSaves, AreApartEvenIfTheirLevelsHaveTheSameNames) {
  const CampaignMod one{{"dungeon"}};
  const CampaignMod other{{"dungeon"}};
  store(shipped, savedAt("dungeon", 1));
  EXPECT_EQ(load(one.content), std::nullopt);
  store(one.content, savedAt("dungeon", 2));
  EXPECT_EQ(load(other.content), std::nullopt);
  store(other.content, savedAt("dungeon", 3));

  EXPECT_EQ(saveIn(data).load().game, savedAt("dungeon", 1));
  EXPECT_EQ(load(one.content), savedAt("dungeon", 2));
  EXPECT_EQ(load(other.content), savedAt("dungeon", 3));
}

TEST_F(CampaignSaves, AreSharedWithContentThatHasNoCampaign) {
  const TemporaryFolder folder;
  store(shipped, savedAt("dungeon", 1));

  EXPECT_EQ(load(Content{ContentFiles::shipped(folder.path())}), savedAt("dungeon", 1));
}

TEST_F(CampaignSaves, FollowACampaignThatIsEditedOrMoved) {
  {
    const CampaignMod mod{{"pit"}};
    store(mod.content, savedAt("pit", 1));
    mod.filesWith({"lake"});
    store(mod.content, savedAt("lake", 2));
    mod.filesWith({"gate", "pit"});
    EXPECT_EQ(load(mod.content), savedAt("pit", 1));
  }
  EXPECT_EQ(load(CampaignMod{{"lake"}}.content), savedAt("lake", 2));
}

#if defined(__linux__)
TEST_F(CampaignSaves, FromTheSharedFileAreFoundWhereverANewShippedGameIsKilled) {
  const CampaignMod mod{{"pit", "nether"}};
  SavedGame inAShippedLevel = savedAt("pit", 7);
  inAShippedLevel.level = "nether";
  for (const SavedGame& game : {savedAt("pit", 7), inAShippedLevel}) {
    const TemporaryFolder folder;
    folder.write("save.backup.json", toJson(savedAt("pit", 6)));
    folder.write("save.json", toJson(game));
    EXPECT_EQ(saveOf(mod.content, folder).load().game, game);

    for (const auto& state : statesDuring(folder, [&] {
           saveOf(shipped, folder).store(savedAt("dungeon", 0));
           saveOf(shipped, folder).store(savedAt("dungeon", 1));
         })) {
      EXPECT_EQ(saveOf(mod.content, *state).load().game, game);
    }
  }
}

TEST_F(CampaignSaves, FromTheSharedFileSurviveAKillInTheirFirstStoreAndStayDeletedAfterIt) {
  const CampaignMod mod{{"pit"}};
  data.write("save.json", toJson(savedAt("pit", 7)));

  for (const auto& state : statesDuring(data, [&] { store(mod.content, savedAt("pit", 7)); })) {
    EXPECT_EQ(saveOf(mod.content, *state).load().game, savedAt("pit", 7));
  }
  fs::remove(saveOf(mod.content, data).folder() / "save.json");
  EXPECT_EQ(load(mod.content), std::nullopt);
}
#endif

TEST_F(CampaignSaves, ThatAnotherCampaignSetAsideOrThatHaveOnlyABackupAreFound) {
  data.write("save.json.unreadable-1", toJson(savedAt("nether", 1)));
  data.write("save.json", toJson(savedAt("pit", 2)));
  EXPECT_EQ(load(shipped), savedAt("nether", 1));

  data.write("save.json", "damaged");
  data.write("save.backup.json", toJson(savedAt("pit", 3)));
  EXPECT_EQ(load(CampaignMod{{"pit"}}.content), savedAt("pit", 3));
}

TEST_F(CampaignSaves, OpenWholeFromTheFirstFormatInEitherKindOfCampaign) {
  const std::string text = readWholeFile(ANABASIS_SOURCE_DIR "/tests/world/saves/format-1.json");
  const SavedGame game = readSavedGame(parseJson(text, "format-1.json"));
  const CampaignMod mod{{"dungeon", "nether", "base", "pit"}};
  data.write("save.json", text);

  for (const Content* content : {&mod.content, &std::as_const(shipped)}) {
    EXPECT_EQ(readWholeFile(data.path() / "save.json"), text);
    ASSERT_EQ(load(*content), game);
    store(*content, game);
    EXPECT_EQ(load(*content), game);
  }
}

TEST_F(CampaignSaves, FromANewerVersionAreNotPassedOverForTheirBackup) {
  data.write("save.json", R"({"format": 99})");
  data.write("save.backup.json", toJson(savedAt("dungeon", 1)));

  const SaveFile::Loaded loaded = saveOf(shipped, data).load();
  EXPECT_EQ(loaded.game, std::nullopt);
  EXPECT_THAT(loaded.warning, testing::HasSubstr("newer version"));
}

TEST_F(CampaignSaves, FromTheSharedFileAreOfferedToEachCampaignThatCouldHavePlayedThem) {
  SavedGame game = savedAt("dungeon", 1);
  game.level = "nether";
  data.write("save.json", toJson(game));

  EXPECT_EQ(load(shipped), game);
  EXPECT_EQ(load(CampaignMod{{"dungeon", "nether", "pit"}}.content), game);
  EXPECT_EQ(load(CampaignMod{{"nether"}}.content), std::nullopt);
}

}  // namespace anabasis

#if defined(__linux__)
/// Replaces the C library's in this program.
extern "C" int fsync(int fd) {
  if (const auto& listener = anabasis::syncListener()) {
    listener(fmt::format("/proc/self/fd/{}", fd));
  }
  return static_cast<int>(syscall(SYS_fsync, fd));
}
#endif
