

#include <sstream>

#include <gmock/gmock.h>

#include "content/LevelFiles.hpp"
#include "content/convert/ConvertLevel.hpp"
#include "content/convert/TiledWriter.hpp"
#include "content/tiled/TiledXml.hpp"
#include "data/Json.hpp"
#include "data/Values.hpp"
#include "support/Program.hpp"
#include "support/Scenario.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {
namespace {

using testing::HasSubstr;

Value tiledMapOf(const Value& level) {
  static const TiledPalette palette{shippedContent(), [](TiledShelf, const std::string& name) {
                                      return TiledPicture{name + ".png", 54, 77};
                                    }};
  return tiledFromLevel(level, shippedContent(), palette);
}

std::string levelTextFrom(const std::string& mapText) {
  std::vector<std::filesystem::path> linked;
  return jsonFileText(
      levelFromTiled(parseTiledFile(mapText, "map"), "map", PaintedSpawns::InMap, linked));
}

}  // namespace

TEST(ConvertLevel, EveryShippedLevelComesBackFromTmxKeyForKey) {
  for (const std::string& name : levelNames(shippedContent().files())) {
    const Value level = readLevelNamed(shippedContent().files(), name);
    EXPECT_TRUE(levelTextFrom(tmxText(tiledMapOf(level))) == jsonFileText(level)) << name;
  }
}

TEST(ConvertLevel, KeepsAMapThatItReplacesUnlessItIsTheSame) {
  const TemporaryFolder folder;
  const std::filesystem::path map = folder.write("arena.tmx", "an hour's work");
  std::ostringstream notes;

  convertLevel(shippedContent(), "forge", map, plainPicture, notes);
  convertLevel(shippedContent(), "forge", map, plainPicture, notes);

  EXPECT_EQ(readWholeFile(folder.path() / "arena.tmx.before-convert-1"), "an hour's work");
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "arena.tmx.before-convert-2"));
  EXPECT_THAT(notes.str(), testing::HasSubstr("arena.tmx.before-convert-1"));
}

TEST(ConvertLevel, WhatTiledHasNoWordForComesBackFromBothFormats) {
  const Value level = parseJson(R"({"format": 1, "name": "1984", "gifts": [], "rivers": true,
    "tokens": {"AIToken.Attack.Melee": {"easy": 1, "normal": 2, "hard": 3}},
    "map": ["........", "........", "H.=.....", "H@.s.o..", "####^~##"],
    "rooms": [{"id": "r", "from": [8, 5], "to": [0.125, 1], "hidden": false, "name": "[1]"}],
    "decor": [{"prop": "torch", "x": 1.23456789, "y": 2, "scale": 1, "flipped": false}],
    "spawns": [
      {"kind": "gate", "id": "7", "x": 7.5, "y": 1, "facing": "right", "with": {"size": [1, 4]}},
      {"kind": "sign", "x": 3, "y": 1, "with": {"marker": {"text": "{jump} <&>\n\"é\"\t"}}},
      {"kind": "sign", "x": 3, "y": 1, "with": {"marker": {"text": "\"null\""}}},
      {"kind": "skeleton", "x": 2, "y": 1, "with": {"drops": [], "title": null}},
      {"kind": "urn", "x": 2, "y": 1, "formerly": "12", "with": {}},
      {"kind": "encounter", "x": 3.333, "y": 1, "facing": "left", "with": {"size": [2.005, 3],
       "encounter": {"gates": ["7"], "waves": [["skeleton-1", "skeleton-2"]]}}}]})",
                                "level");
  const Value map = tiledMapOf(level);

  EXPECT_EQ(levelTextFrom(tmxText(map)), jsonFileText(level));
  EXPECT_EQ(levelTextFrom(jsonFileText(map)), jsonFileText(level));
  EXPECT_THAT(tmxText(map), HasSubstr(R"(name="with.encounter.gates.1" type="object" value="1")"));
}

TEST(ConvertLevel, TheCommandWritesAModsPicturesAndAMapThatPlaysAsTheLevelDoes) {
  const TemporaryFolder folder;
  folder.write("mod/creatures/imp.json", R"({"format": 1, "inherits": "skeleton"})");
  const std::string mod = (folder.path() / "mod").string();
  const std::string map = (folder.path() / "maps/forge.tmx").string();

  ASSERT_EQ(runProgram("anabasis-sim", {"convert", "forge", map, "--content", mod}).status, 0);

  const std::string text = readWholeFile(map);
  const std::size_t start = text.find("tiled/spawns/imp-");
  ASSERT_NE(start, std::string::npos);
  EXPECT_THAT(
      readWholeFile(folder.path() / "maps" / text.substr(start, text.find('"', start) - start)),
      testing::StartsWith("\x89PNG"));
  const auto traceOf = [](const std::string& level) {
    return runProgram("anabasis-sim", {"run", level, "--bot", "careful", "--ticks", "600"}).out;
  };
  EXPECT_THAT(traceOf(map), testing::AllOf(HasSubstr("attack"), traceOf("forge")));
  EXPECT_THAT(runProgram("anabasis-sim", {"check", map}).out, HasSubstr("forge.tmx: ok"));
  EXPECT_THAT(runProgram("anabasis-sim", {"convert", map, "a.png"}).err,
              HasSubstr("a.png: its name must end in .json, .tmx or .tmj"));
}

}  // namespace anabasis
