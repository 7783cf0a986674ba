#include <algorithm>
#include <filesystem>

#include <gmock/gmock.h>

#include "data/ContentFiles.hpp"
#include "support/Program.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {
namespace {

using testing::HasSubstr;

class CheckArt : public testing::Test {
 protected:
  ProgramResult checkMod() const {
    return runProgram("anabasis-sim", {"check", "--content", mod.path().string()});
  }

  /// It is quick, as the game's levels are not surveyed.
  ProgramResult checkOneFileWithMod() const {
    return runProgram("anabasis-sim", {"check", "--content", mod.path().string(),
                                       ContentFiles::shipped().locate("campaign.json")});
  }

  static std::string shippedBytes(const std::string& relative) {
    return readWholeFile(ContentFiles::shipped().locate(relative));
  }

  /// A file of each kind that only the game's window reads.
  const std::vector<std::string> samples{
      "figures/satyr.json",  "rigs/boar.json",      "regions/nether.json", "props/skies.json",
      "sprites.json",        "effects.json",        "story.json",          "title.json",
      "sounds/menus.json",   "music/title.json",    "sound-index.json",    "art/title.atlas.json",
      "art/story.atlas.png", "fonts/lettering.otf", "sounds/hit.ogg"};
  TemporaryFolder mod;
};

TEST_F(CheckArt, AFileOfEveryKindPassesByName) {
  for (const std::string& sample : samples) {
    const ProgramResult result =
        runProgram("anabasis-sim", {"check", ContentFiles::shipped().locate(sample)});
    EXPECT_EQ(result.status, 0) << result.err;
  }
}

TEST_F(CheckArt, AHalfWrittenFileOfEveryKindIsNamedInOneRun) {
  for (const std::string& sample : samples) {
    mod.write(sample, shippedBytes(sample).substr(0, 20));
  }

  const ProgramResult result = checkMod();

  EXPECT_EQ(result.status, 1);
  for (const std::string& sample : samples) {
    EXPECT_THAT(result.err, testing::ContainsRegex(
                                sample + "(:[0-9]+:[0-9]+: |: cannot be read|: not a readable)"));
  }
}

TEST_F(CheckArt, AMisspeltRigOrSheetIsBlamedOnItself) {
  const std::string rig =
      mod.write("a.json", R"({"format": 1, "rgi": "humanoid", "sheets": ["figures/satyr"],
      "bones": {"head": {"sprite": "head"}}})");
  const std::string sheet =
      mod.write("b.json", R"({"format": 1, "like": "satyr", "sheets": ["figures/satir"]})");

  EXPECT_EQ(runProgram("anabasis-sim", {"check", rig, sheet}).err,
            rig +
                R"(:1:22: unknown key "rgi"; did you mean "rig"?)"
                "\n" +
                sheet +
                R"(:1:43: unknown sheet "figures/satir"; did you mean "figures/satyr"?)"
                "\n");
}

TEST_F(CheckArt, ANameThatNoArtOrSoundAnswersToComesWithTheNearest) {
  mod.write("creatures/imp.json", R"({"format": 1, "inherits": "creature", "sprite": "conn",
      "attacks": {"a": {"type": "shot", "range": 9, "clip": "trampel"}},
      "tasks": [{"type": "ranged", "projectile": "rokc"}]})");
  mod.write("behaviors/imp.behavior",
            R"({work: {pose: "cowre", gait: "trudeg", cue: "startel", strokeCue: "mien"}})");
  mod.write("levels/imp.json", R"({"format": 1, "map": ["...", "@..", "###"],
      "spawns": [{"kind": "coin", "x": 2, "y": 1, "with": {"sprite": "gme"}}]})");
  mod.write("title.json", R"({"format": 1, "music": "titel", "game": {"title": "Go"},
      "trials": [{"level": "dungoen", "title": "A trial"}]})");

  const ProgramResult result = checkMod();

  EXPECT_EQ(result.status, 1);
  for (const std::string meant : {"coin", "trample", "rock", "cower", "trudge", "startle", "mine",
                                  "gem", "title", "dungeon"}) {
    EXPECT_THAT(result.err, HasSubstr("did you mean \"" + meant + "\"?"));
  }
  EXPECT_EQ(std::ranges::count(result.err, '\n'), 10) << result.err;
}

TEST_F(CheckArt, AnUnknownAmbienceComesWithTheNearest) {
  mod.write("regions/cave.json", R"({"format": 1, "inherits": "dungeon", "ambience": "drips"})");
  EXPECT_EQ(checkMod().status, 0);

  mod.write("regions/cave.json", R"({"format": 1, "inherits": "dungeon", "ambience": "drisp"})");
  const ProgramResult result = checkMod();
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr(R"(unknown ambience "drisp"; did you mean "drips"?)"));
}

TEST_F(CheckArt, ANullAndAKeyThatNeedsARoleAreCalledWhatTheyAre) {
  const std::string null = mod.write("a.json", R"({"format": null, "like": "satyr"})");
  const std::string recipes =
      mod.write("b.json", R"({"format": 1, "recipes": {"hum": {"louder": 1, "layers": []}}})");

  EXPECT_EQ(runProgram("anabasis-sim", {"check", null, recipes}).err,
            null +
                R"(:1:12: "format" needs a value, and cannot be null)"
                "\n" +
                recipes +
                R"(:1:45: "louder" needs a "role")"
                "\n");
}

TEST_F(CheckArt, AFaultyDrawingFailsWithItsCauseByNameAndInAContentFolder) {
  const std::string sheet = mod.write("art/imp.svg", "<svg>\n<g id='imp'>\n</svg>");
  const std::string fault = sheet + ": line 3: the opening and closing tags do not pair up\n";

  for (const ProgramResult& result :
       {runProgram("anabasis-sim", {"check", sheet}), checkOneFileWithMod()}) {
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(result.err, fault);
  }
}

TEST_F(CheckArt, ItKnowsTheWindowsSize) {
  const std::string file = mod.write("window.json", R"({"format": 1, "width": 9, "height": 5})");
  EXPECT_EQ(runProgram("anabasis-sim", {"check", file}).out, file + ": ok\n");

  mod.write("window.json", R"({"format": 1, "width": 9})");
  EXPECT_THAT(runProgram("anabasis-sim", {"check", file}).err, HasSubstr(R"("height")"));
}

TEST_F(CheckArt, AModsSpritesTakeTheGamesSheetAndStandIn) {
  const std::string file = mod.write(
      "sprites.json", R"({"format": 1, "objects": {"tile": {"parts": [{"sprite": "pinax"}]}}})");

  EXPECT_EQ(runProgram("anabasis-sim", {"check", "--content", mod.path().string(), file}).out,
            file + ": ok\n");
}

TEST_F(CheckArt, ItKnowsModJson) {
  const std::string file = mod.write("mod.json", R"({"format": 1, "title": "A", "about": "B"})");
  EXPECT_EQ(runProgram("anabasis-sim", {"check", file}).out, file + ": ok\n");

  mod.write("mod.json", R"({"format": 1, "titel": "A"})");
  EXPECT_THAT(runProgram("anabasis-sim", {"check", file}).err, HasSubstr(R"(mean "title"?)"));
  EXPECT_THAT(checkOneFileWithMod().err, HasSubstr(R"(mean "title"?)"));
}

}  // namespace
}  // namespace anabasis
