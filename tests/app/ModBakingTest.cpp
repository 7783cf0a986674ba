#include <filesystem>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "app/ScopedVariable.hpp"
#include "content/PropList.hpp"
#include "data/ModFolders.hpp"
#include "presentation/art/Atlas.hpp"
#include "presentation/baking/Baking.hpp"
#include "presentation/sound/SoundFiles.hpp"
#include "presentation/sound/SoundIndex.hpp"
#include "support/Faulty.hpp"
#include "support/Program.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {
namespace {

using testing::HasSubstr;

class ModBaking : public testing::Test {
 protected:
  void draw(const std::string& sprite) const {
    folder.write("mod/art/imp.svg", fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg">
        <g id="{}"><circle r="20" fill="#17100d"/></g></svg>)",
                                                sprite));
  }

  static std::string hum(const std::string& name, float seconds) {
    return fmt::format(R"({{"format": 1, "recipes": {{"{}": {{"role": "action",
        "layers": [{{"use": "sine", "hz": 300, "seconds": {}}}]}}}}}})",
                       name, seconds);
  }

  ContentFiles baked() const {
    bakeMods({mod});
    return ContentFiles::shipped(mod);
  }

  std::string spriteOfImp() const { return Atlas::readIndex(baked(), "imp").front().name; }

  TemporaryFolder folder;
  std::filesystem::path mod = folder.path() / "mod";
  ScopedVariable cache{"XDG_CACHE_HOME", folder.path() / "cache"};
};

TEST_F(ModBaking, ASheetIsBakedOnceAndAgainWhenItChangesAndGoesWithItsSource) {
  draw("horn");
  EXPECT_EQ(spriteOfImp(), "horn");
  EXPECT_FALSE(needsBaking({mod}));
  EXPECT_THAT(ContentFiles{{mod}}.pathsBelow("art"), testing::ElementsAre("imp.svg"));

  draw("tail");
  EXPECT_EQ(spriteOfImp(), "tail");

  std::filesystem::remove(mod / "art/imp.svg");
  EXPECT_EQ(baked().find("art/imp.atlas.json"), std::nullopt);
}

TEST_F(ModBaking, AVoiceBringsItsFamiliesAndNoneOfTheGamesOwnSounds) {
  folder.write("mod/sounds/imp.json", R"({"format": 1, "recipes": {
      "voice.imp": {"layers": [{"use": "sine", "hz": 500}]}}})");

  const ContentFiles files = baked();

  const SoundIndex index{files.read(SoundIndex::file)};
  EXPECT_EQ(index.find("death", "imp")->name, "death.imp");
  EXPECT_EQ(index.find("death", "skeleton")->name, "death.skeleton");
  EXPECT_FALSE(readEffect(findSound(files, "sounds/hit.imp").value_or("")).samples.empty());
  EXPECT_THAT(soundsIn(ContentFiles{{bakedFolderOf(mod)}}, "sounds"),
              testing::Each(testing::EndsWith(".imp")));
}

TEST_F(ModBaking, AScoreIsBakedAndAFaultySheetStopsNothingElse) {
  folder.write("mod/art/imp.svg", "<svg/>");
  folder.write("mod/music/jig.json", R"({"format": 1, "tonic": "D4", "mode": [0, 2, 3, 5, 7, 9, 10],
      "stepSeconds": 0.25, "stepsPerBar": 4, "loudness": -30, "room": [0.3, 0.5],
      "parts": {"lyre": {"use": "lyre", "octave": 0, "ring": 0.5}},
      "phrases": {"tune": "1 - 5 4 | 3 2 1 ."}, "sections": [{"bars": 2, "lyre": "tune"}]})");

  EXPECT_THAT(faultOf([&] { baked(); }), HasSubstr("imp.svg: there is no top-level <g"));
  EXPECT_NE(findSound(ContentFiles::shipped(mod), "music/jig"), std::nullopt);

  draw("horn");
  EXPECT_NE(findSound(baked(), "music/jig"), std::nullopt);
}

TEST_F(ModBaking, WithoutTheConverterAShippedAtlasServesUntilItsDrawingChanges) {
  draw("horn");
  ASSERT_EQ(runProgram("anabasis-sim", {"bake", mod}).out, "art/imp.svg: baked\n");
  const ScopedVariable noPrograms{"PATH", folder.path()};
  EXPECT_EQ(spriteOfImp(), "horn");

  draw("tail");
  EXPECT_THAT(faultOf([&] { baked(); }),
              testing::AllOf(HasSubstr("imp.svg: "), HasSubstr("Install librsvg"),
                             HasSubstr("anabasis-sim bake")));
}

TEST_F(ModBaking, FilesThatWereBakedByHandAreUsedAsTheyAre) {
  draw("horn");
  ASSERT_EQ(runProgram("anabasis-bake-art", {"rsvg-convert", mod / "art/imp.svg", mod / "art/imp"})
                .status,
            0);
  draw("tail");
  folder.write("mod/sounds/imp.json", hum("hum", 0.1F));
  const std::string recording = folder.write(
      "mod/sounds/hum.ogg", readWholeFile(ContentFiles::shipped().locate("sounds/hit.ogg")));

  EXPECT_EQ(spriteOfImp(), "horn");
  EXPECT_EQ(findSound(baked(), "sounds/hum"), recording);
}

TEST_F(ModBaking, OfTwoFoldersTheLaterWinsAndTheirCataloguesAddUp) {
  const std::filesystem::path other = folder.path() / "other";
  folder.write("mod/sounds/a.json", hum("hum", 0.2F));
  folder.write("mod/sounds/b.json", hum("buzz", 0.2F));
  folder.write("other/sounds/c.json", hum("hum", 1.5F));
  folder.write("mod/props/z.json", R"({"format": 1, "props": {"idol": {"sprite": "first"}}})");
  folder.write("other/props/a.json", R"({"format": 1, "props": {"idol": {"sprite": "second"}}})");

  for (const bool otherIsLast : {true, false}) {
    const std::vector mods{otherIsLast ? mod : other, otherIsLast ? other : mod};
    bakeMods(mods);
    const ContentFiles files = ContentFiles::withMods(mods);
    const SoundIndex index{files.read(SoundIndex::file)};
    EXPECT_EQ(index.find("hum")->seconds > 1.0F, otherIsLast);
    EXPECT_NE(index.find("buzz"), nullptr);
    EXPECT_NE(index.find("hit"), nullptr);
    EXPECT_EQ(readPropList(files).find("idol")->find("sprite")->text(),
              otherIsLast ? "second" : "first");
  }
}

TEST(SeveralContentFolders, RunAndCheckTakeThemAllAndTheLastWins) {
  const TemporaryFolder folder;
  const std::string first = folder.path() / "first";
  const std::string second = folder.path() / "second";
  folder.write("first/creatures/imp.json", R"({"format": 1, "inherits": "skeleton"})");
  folder.write("first/levels/pit.json", "{");
  const std::string level = folder.write("second/levels/pit.json", R"({"format": 1,
      "map": ["......", "......", ".@....", "######"], "spawns": [{"kind": "imp", "x": 4, "y": 1}]})");
  const auto statusOf = [](const std::vector<std::string>& words) {
    return runProgram("anabasis-sim", words).status;
  };

  EXPECT_EQ(statusOf({"run", "--content", first, "--content", second, "pit", "--ticks", "9"}), 0);
  EXPECT_EQ(statusOf({"run", "--content", second, "--content", first, "pit", "--ticks", "9"}), 1);
  EXPECT_EQ(statusOf({"check", "--content", first, "--content", second, level}), 0);
  EXPECT_EQ(statusOf({"check", "--content", second, level}), 1);
}

}  // namespace
}  // namespace anabasis
