#include <fmt/format.h>
#include <gmock/gmock.h>

#include "content/IgnoredFiles.hpp"
#include "content/LevelFiles.hpp"
#include "data/Values.hpp"
#include "support/Scenario.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* someTiles = R"(
  <tile id="0"><properties><property name="terrain" value="rock"/></properties></tile>
  <tile id="1"><properties><property name="kind" value="skeleton"/>
    <property name="measures" value="[20, 40, 1, 2]"/></properties></tile>
  <tile id="2"><properties><property name="prop" value="torch"/></properties>
    <image width="10" height="10" source="torch.png"/></tile>)";
constexpr const char* floorCells =
    R"(<data encoding="csv">0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1</data>)";

/// A room of 6 by 3 tiles of 10 pixels, with a hero.
std::string tmxWith(const std::string& objects, const std::string& data = floorCells,
                    const std::string& layers = "") {
  return fmt::format(
      R"(<map orientation="orthogonal" width="6" height="3" tilewidth="10" tileheight="10">
        <tileset firstgid="1" name="ours">{}</tileset>
        <layer name="Ground" width="6" height="3">{}</layer>
        <objectgroup name="Cast"><object id="1" type="hero" x="10" y="20"><point/></object>{}
        </objectgroup>{}</map>)",
      someTiles, data, objects, layers);
}

std::string packedCells(const std::string& compression, const std::string& text) {
  return fmt::format(R"(<data encoding="base64" compression="{}"> {} </data>)", compression, text);
}

std::string tmxReplacing(const std::string& old, const std::string& replacement) {
  std::string map = tmxWith("");
  return map.replace(map.find(old), old.size(), replacement);
}

class TiledReader : public testing::Test {
 protected:
  std::string keyOf(const std::string& map, const char* key, const char* name = "a.tmx") const {
    const std::string file = folder.write(name, map);
    shippedContent().loadLevel(file);
    return jsonOnOneLine(*readLevelFile(file).find(key));
  }

  std::string faultOf(const std::string& map, const char* name = "a.tmx") const {
    try {
      shippedContent().loadLevel(folder.write(name, map));
    } catch (const DataError& error) {
      return error.what();
    }
    return "no fault";
  }

  TemporaryFolder folder;
};

}  // namespace

TEST_F(TiledReader, EveryEncodingGivesTheSameMap) {
  std::string elements = "<data>";
  for (int cell = 0; cell < 18; ++cell) {
    // The floor is flipped each way, which rock does not mind.
    elements += cell < 12 ? "<tile/>" : R"(<tile gid="3758096385"/>)";
  }
  for (const std::string& data :
       {std::string{floorCells}, elements + "</data>",
        packedCells("",
                    "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAA"
                    "EAAAABAAAAAQAAAAEAAAABAAAA"),
        packedCells("zlib", "eJxjYCANMOLAAACcAAc="),
        packedCells("gzip", "H4sIAAAAAAACA2NgIA0w4sAANl9bqkgAAAA="),
        packedCells("zstd", "KLUv/QRYXQAAGAAAAQIAu1psAix9ZmUe")}) {
    EXPECT_EQ(keyOf(tmxWith("", data), "map"), R"(["......", "......", "######"])") << data;
  }
}

TEST_F(TiledReader, ALayerThatUnpacksPastItsSizeIsRefused) {
  for (const std::string& data :
       {packedCells("zlib",
                    "eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
                    "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
                    "AAAAAAAAAACAVwOGrwAB"),
        packedCells("zstd",
                    "KLUv/QRYVAAAEAAAAQD7/znAAgIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAg"
                    "AQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIA"
                    "EAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAMAEAAonbx8")}) {
    EXPECT_THAT(
        faultOf(tmxWith("", data)),
        HasSubstr(R"(layer "Ground": its data unpacks to more than the limit of 18 tiles)"));
  }
  EXPECT_THAT(faultOf(tmxReplacing(R"("Ground" width="6")", R"("Ground" width="4097")")),
              HasSubstr(R"(layer "Ground": it is 4097 by 3 tiles, and the limit is)"));
  EXPECT_THAT(faultOf(tmxWith("", packedCells("zlib", "eJxjYA=="))), HasSubstr("is damaged"));
  EXPECT_THAT(faultOf(tmxWith("", R"(<data encoding="csv">1,1</data>)")),
              HasSubstr("has 2 tiles, and its size needs 18"));
}

TEST_F(TiledReader, ATileObjectIsFlippedStretchedAndOffsetByItsGroups) {
  const std::string map = tmxWith("", floorCells, R"(
      <group offsetx="10" offsety="-5"><objectgroup offsety="5">
        <object id="2" name="tall" gid="2147483650" x="10" y="20" width="20" height="30"/>
        <object id="3" gid="2147483651" x="0" y="10" width="15" height="15"/>
        <object id="4" x="0" y="0"><text>A note</text></object>
      </objectgroup></group>)");

  EXPECT_THAT(keyOf(map, "spawns"),
              HasSubstr(R"({"kind": "skeleton", "id": "tall", "x": 3, "y": 1, "facing": "left", )"
                        R"("with": {"size": [1, 1.5]}})"));
  EXPECT_EQ(keyOf(map, "decor"),
            R"([{"prop": "torch", "x": 1.75, "y": 2, "flipped": true, "scale": 1.5}])");
}

TEST_F(TiledReader, AColourFromThePickerLosesItsAlphaAndAnUnsetOneIsLeftOut) {
  const std::string map = tmxWith(R"(<object id="2" type="hound" x="40" y="20"><point/><properties>
      <property name="with.colours.main" type="color" value="#ff27407a"/>
      <property name="with.colours.lines" type="color" value=""/></properties></object>)");

  EXPECT_THAT(keyOf(map, "spawns"), HasSubstr(R"("colours": {"main": "#27407a"})"));
}

TEST_F(TiledReader, UpsideDownAndHalfTurnedIsFacingLeft) {
  const std::string object =
      R"(<object id="2" gid="1073741826" x="40" y="-20" width="20" height="40" )";

  EXPECT_THAT(keyOf(tmxWith(object + R"(rotation="-180"/>)"), "spawns"),
              HasSubstr(R"({"kind": "skeleton", "x": 3, "y": 1, "facing": "left"})"));
  EXPECT_THAT(faultOf(tmxWith(object + "/>")), HasSubstr("upside down"));
}

TEST_F(TiledReader, RectanglesAreRoomsAndEncountersAndReferencesNameTheUnnamed) {
  const std::string map = tmxWith(R"(
      <object id="9" class="encounter" x="10" y="0" width="40" height="20"><properties>
        <property name="with.encounter.gates.1" type="object" value="0"/>
        <property name="with.encounter.waves.10.1" type="object" value="3"/>
        <property name="with.encounter.waves.2.1" type="object" value="2"/></properties></object>
      <object id="2" type="skeleton" x="40" y="20"/>
      <object id="3" name="last" type="skeleton" x="50" y="20"/>)",
                                  floorCells, R"(
      <objectgroup><properties><property name="draws" value="room"/></properties>
        <object id="4" x="0" y="0" width="60" height="20"/></objectgroup>)");

  EXPECT_THAT(keyOf(map, "spawns"),
              testing::EndsWith(R"({"kind": "encounter", "x": 3, "y": 1, "with": {"encounter": )"
                                R"({"waves": [["object-2"], ["last"]]}, "size": [4, 2]}}])"));
  EXPECT_EQ(keyOf(map, "rooms"), R"([{"id": "room-4", "from": [0, 1], "to": [6, 3]}])");
}

TEST_F(TiledReader, AnInfiniteMapInOldJsonIsAsLargeAsItsTiles) {
  const std::string map = readWholeFile(ANABASIS_SOURCE_DIR "/tests/fuzz/seeds/tmj/infinite.tmj");

  EXPECT_EQ(keyOf(map, "map", "a.json"), R"(["....#.", "......", "......", "######"])");
  EXPECT_THAT(keyOf(map, "spawns", "a.tmj"),
              AllOf(testing::StartsWith(R"([{"kind": "urn", "x": 4.5, "y": 1}, )"
                                        R"({"kind": "hero", "x": 1, "y": 1}, )"),
                    HasSubstr(R"({"gate": {"shut": true}, "size": [1, 2]})"),
                    HasSubstr(R"({"switch": {"works": ["object-2"]}})")));
}

TEST_F(TiledReader, ATemplateHasItsOwnTilesetAndAnObjectOverridesIt) {
  folder.write("sets/cast.tsj", R"({"type": "tileset", "objectalignment": "bottom", "tiles": [
      {"id": 3, "properties": [{"name": "kind", "type": "string", "value": "hound"}]}]})");
  folder.write("templates/dog.tx", R"(<template><tileset firstgid="1" source="../sets/cast.tsj"/>
      <object gid="4" width="8" height="8"><properties>
        <property name="with.health" type="int" value="7"/><property name="returnsAfter" value="2"/>
      </properties></object></template>)");
  const std::string map = tmxWith(R"(<object id="2" template="templates/dog.tx" x="40" y="20">
      <properties><property name="with.health" type="int" value="9"/></properties></object>)");

  EXPECT_THAT(
      keyOf(map, "spawns"),
      HasSubstr(R"({"kind": "hound", "x": 4, "y": 1, "returnsAfter": 2, "with": {"health": 9}})"));
  EXPECT_THAT(filesLinkedFrom(folder.path() / "a.tmx"),
              ElementsAre(folder.path() / "templates/dog.tx", folder.path() / "sets/cast.tsj"));
}

TEST_F(TiledReader, FaultsNameTheLayerAndTheObjectOrTile) {
  const std::vector<std::pair<std::string, std::string>> objects{
      {R"(type="skelton" x="40" y="20"/>)", R"(unknown kind "skelton"; did you mean "skeleton"?)"},
      {R"(type="skeleton" x="40" y="28"/>)", "the skeleton at x 4, y 0.2 is inside a wall"},
      {R"(type="urn" rotation="45"/>)", "the game cannot turn an object"},
      {R"(type="urn"><ellipse/></object>)", "the game cannot use this shape"},
      {R"(width="9" height="9"/>)", "set its Class"},
      {R"(template="gone.tx"/>)", "there is no template at"},
      {R"(type="lever"><properties><property name="with.switch.works.1" type="object" value="8"/>
          </properties></object>)",
       R"("with.switch.works.1" refers to object 8, which is deleted)"}};
  for (const auto& [object, cause] : objects) {
    EXPECT_THAT(faultOf(tmxWith(R"(<object id="7" name="odd" )" + object)),
                HasSubstr(R"(a.tmx: layer "Cast", object 7 "odd": )" + cause));
  }
  EXPECT_THAT(faultOf(tmxWith("", floorCells,
                              R"(<layer name="Foes" width="1" height="1" offsetx="30" offsety="20">
      <data encoding="csv">2</data></layer>)")),
              HasSubstr(R"(layer "Foes", tile 3, 2: the skeleton at x 3.5, y 0 is inside a wall)"));
}

TEST_F(TiledReader, WhatCannotBeUsedIsToldWhatToDo) {
  EXPECT_THAT(faultOf(tmxReplacing("orthogonal", "isometric")),
              AllOf(HasSubstr("the map is isometric"), HasSubstr("set Orientation to Orthogonal")));
  EXPECT_THAT(faultOf(tmxReplacing(R"(name="terrain")", R"(name="grass")")),
              AllOf(HasSubstr(R"(layer "Ground", tile 0, 2: tile 0 of the tileset "ours" means)"),
                    HasSubstr("anabasis-sim convert")));
  for (const char* name : {"a.ldtk", "a.json"}) {
    EXPECT_THAT(faultOf(R"({"jsonVersion": "1.5.3", "levels": []})", name),
                AllOf(HasSubstr("LDtk"), HasSubstr("Make the level in Tiled")));
  }
  EXPECT_THAT(faultOf("<tileset/>", "a.tsx"), HasSubstr("this is a Tiled tileset, not a map"));
  EXPECT_THAT(faultOf("<map>\n<layer></map>"), HasSubstr("a.tmx:2:10: not valid XML"));
  EXPECT_EQ(faultOf(tmxWith("", floorCells, R"(<layer width="1" height="1">
      <properties><property name="ignore" type="bool" value="true"/></properties>
      <data encoding="csv">99</data></layer>)")),
            "no fault");
}

TEST_F(TiledReader, AModsMapIsALevelByNameAndHidesOneOfAnotherEndingBeneathIt) {
  folder.write("under/levels/forge.tmx", tmxWith(""));
  folder.write("under/levels/own.tmx", tmxWith(""));
  folder.write("under/campaign.json", R"({"format": 1, "levels": ["own", "forge"]})");
  folder.write("over/levels/own.json", R"({"format": 1, "map": ["..", "@.", "##"]})");
  const Content content{ContentFiles::withMods({folder.path() / "under", folder.path() / "over"})};

  EXPECT_THAT(content.campaign(), ElementsAre("own", "forge"));
  EXPECT_EQ(content.loadLevel("forge").map.width(), 6);
  EXPECT_EQ(content.loadLevel("own").map.width(), 2);
  EXPECT_THAT(ignoredFilesIn(folder.path() / "under"), testing::IsEmpty());

  folder.write("under/levels/own.json", "{}");
  EXPECT_THAT(
      ignoredFilesIn(folder.path() / "under"),
      ElementsAre(testing::Field(&IgnoredFile::message,
                                 HasSubstr(R"(as "levels/own.tmx"; that file is read instead)"))));
}

}  // namespace anabasis
