#include <gmock/gmock.h>

#include "content/LevelReader.hpp"
#include "data/Json.hpp"
#include "support/Faulty.hpp"
#include "support/Scenario.hpp"

namespace anabasis {
namespace {

Level levelFrom(const std::string& keys) {
  return readLevel("level", parseJson(R"({"format": 1, )" + keys + "}", "level.json"),
                   shippedContent());
}

std::string levelFault(const std::string& keys) {
  return faultOf([&] { levelFrom(keys); });
}

/// The spawns stand on line 2, in a room whose floor is at y = 1 and whose roof is at y = 3.
std::string spawnFault(const std::string& spawns) {
  return levelFault(R"("map": ["########", "#......#", "#@.....#", "########"], "spawns": [)"
                    "\n" +
                    spawns + "]");
}

}  // namespace

TEST(LevelFile, NeedsOnlyAFormatAMapAndAHero) {
  const Level level = levelFrom(R"("map": ["  H", ".@^", "#=", ""])");

  EXPECT_EQ(level.map.width(), 3);
  EXPECT_EQ(level.map.height(), 4);
  EXPECT_EQ(level.map.at(0, 1), Tile::Solid);
  EXPECT_EQ(level.map.at(1, 1), Tile::OneWay);
  EXPECT_EQ(level.map.at(2, 1), Tile::Empty);
  EXPECT_EQ(level.map.at(2, 2), Tile::Spikes);
  EXPECT_EQ(level.map.at(2, 3), Tile::Ladder);
  ASSERT_EQ(level.spawns.size(), 1U);
  EXPECT_EQ(level.spawns[0].foot, (Vec2{1.5F, 2.0F}));
}

TEST(LevelFile, NumbersUnnamedSpawnsByKindAroundTheNamedOnes) {
  const Level level = levelFrom(R"("map": [".s.@.s", "######"], "spawns": [
      {"kind": "Skeleton", "x": 0.75, "y": 1}, {"kind": "cyclops", "id": "skeleton-2", "x": 3, "y": 1}])");
  std::vector<std::string> ids;
  for (const Spawn& each : level.spawns) {
    ids.emplace_back(each.label.text());
  }

  EXPECT_THAT(ids,
              testing::ElementsAre("hero", "skeleton-1", "skeleton-3", "skeleton-4", "skeleton-2"));
  EXPECT_EQ(level.spawns[3].foot.x, 0.75F);
}

TEST(LevelFile, NamesTheFilePlaceAndCauseOfABadSpawn) {
  EXPECT_EQ(spawnFault(R"({"kind": "skelton", "x": 3, "y": 1})"),
            R"(level.json:2:10: unknown kind "skelton"; did you mean "skeleton"?)");
  EXPECT_EQ(spawnFault(R"({"kind": "skeleton", "x": 3, "y": 0.5})"),
            "level.json:2:1: the skeleton at x 3, y 0.5 is inside a wall");
  EXPECT_EQ(
      spawnFault(R"({"kind": "cyclops", "x": 3, "y": 1})"),
      "level.json:2:1: the cyclops at x 3, y 1 is inside a wall: it needs 3.6 tiles of headroom");
  EXPECT_EQ(spawnFault(R"({"kind": "coin", "x": 9, "y": 1})"),
            "level.json:2:1: the coin at x 9, y 1 is outside the map, which is 8 by 4");
  EXPECT_EQ(spawnFault(R"({"kind": "hero", "x": 3, "y": 1})"),
            R"(level.json:2:1: there is already a "hero", on line 1)");
  EXPECT_EQ(spawnFault(R"({"kind": "walker", "x": 3, "y": 1})"),
            R"(level.json:2:10: "walker" is only for other kinds to inherit from)");
  EXPECT_EQ(spawnFault(R"({"kind": "coin", "x": 3})"), R"(level.json:2:1: "y" is missing)");
  EXPECT_EQ(spawnFault(R"({"kind": "skeleton", "x": 3, "y": 1, "with": {"health": 0}})"),
            R"(level.json:2:57: "health" must be a whole number from 1 to 1000000, not 0)");
}

TEST(LevelFile, ChecksTheIdsThatAnEncounterNames) {
  EXPECT_THAT(spawnFault(R"({"kind": "gate", "id": "door", "x": 3, "y": 1},
                            {"kind": "encounter", "x": 3, "y": 1, "with": {"encounter": {"gates": ["dor"]}}})"),
              testing::HasSubstr(R"("dor"; did you mean "door"?)"));
}

TEST(LevelFile, PointsAtAnUnknownSymbolInItsRow) {
  EXPECT_THAT(levelFault("\"map\": [\n\"#@é.%\"]"),
              testing::AllOf(testing::HasSubstr(R"(level.json:2:4: unknown map symbol "é")"),
                             testing::HasSubstr(R"(level.json:2:6: unknown map symbol "%")")));
}

TEST(LevelFile, ListsEveryFaultAtOnce) {
  const std::string faults = levelFault(R"("region": "bass", "nmae": "x", "map": ["@", "#"],
      "spawns": [{"kind": "ghost", "x": 0, "y": 1}, {"kind": "coin", "x": "0", "y": 1}],
      "decor": [{"prop": "colum", "x": 0, "y": 1}], "tokens": {"AIToken.Attack.Mele": 1})");

  EXPECT_EQ(std::ranges::count(faults, '\n'), 5) << faults;
}

TEST(LevelFile, NamesTheSpawnWhoseChangeSpoilsItsKind) {
  EXPECT_THAT(
      levelFault(R"("map": [".", ".", "@", "#"], "spawns": [
    {"kind": "cyclops", "x": 9, "y": 1, "with": {"sight": {"view": 40}}}])"),
      testing::ContainsRegex("level.json:2:49: with these changes, .*cyclops.json:.*giveUp"));
}

TEST(LevelFile, NeedsAHero) {
  EXPECT_THAT(levelFault(R"("map": ["###"])"),
              testing::StartsWith("level.json:1:22: the level has no hero"));
}

TEST(LevelFile, RefusesWhatIsPastTheLimits) {
  const auto repeated = [](const std::string& item, int times) {
    std::string list;
    for (int count = 0; count < times; ++count) {
      list += item + ",";
    }
    return list;
  };
  const std::string coins = '"' + std::string(4000, 'o') + '"';

  EXPECT_EQ(levelFault(R"("map": ["@)" + std::string(4095, '.') + "\"]"), "accepted");
  EXPECT_THAT(levelFault(R"("map": ["@)" + std::string(4096, '.') + "\"]"),
              testing::HasSubstr("the limit is 4096"));
  EXPECT_THAT(levelFault(R"("map": [)" + repeated(R"(".")", 1024) + R"("@"])"),
              testing::HasSubstr("the limit is 1024"));
  EXPECT_THAT(levelFault(R"("map": [)" + repeated(coins, 5) + R"("@"])"),
              testing::HasSubstr("limit of 20000 spawns"));
}

}  // namespace anabasis
