#include <gmock/gmock.h>

#include "components/fixtures/EncounterComponent.hpp"
#include "support/Scenario.hpp"

namespace anabasis {
namespace {

struct ReleasedFight {
  std::string level;
  Name encounter;
  /// What a save of the first release lists as gone once the fight is won.
  std::set<Name> foes;
};

std::vector<ReleasedFight> releasedFights() {
  return {
      {"dungeon",
       "court",
       {"aeacus-1", "aeacus-2", "rhadamanthus-1", "rhadamanthus-2", "rhadamanthus-3", "minos-1",
        "minos-2", "minos-3", "minos-4", "minos-5", "minos-6"}},
      {"dungeon", "hall", {"minotaur"}},
      {"nether",
       "field",
       {"shoots-1", "shoots-2", "tares-1", "tares-2", "tares-3", "tares-4", "tares-5", "tares-6",
        "harvest-1", "harvest-2", "harvest-3", "harvest-4", "harvest-5"}},
      {"nether",
       "gallery",
       {"medusa", "stheno", "euryale", "exhibit-1", "exhibit-2", "exhibit-3", "exhibit-4"}},
      {"nether",
       "hound",
       {"warder-1", "warder-2", "warder-3", "warder-4", "warder-5", "warder-6", "cerberus"}},
      {"base",
       "theatre",
       {"prologue-1", "prologue-2", "chorus-1", "chorus-2", "chorus-3", "chorus-4", "exodos-1",
        "exodos-2", "exodos-3"}},
      {"base", "fold", {"cyclops"}},
      {"base",
       "forge",
       {"first-casting-1", "first-casting-2", "second-casting-1", "second-casting-2",
        "third-casting-1", "third-casting-2", "third-casting-3", "last-casting-1", "last-casting-2",
        "last-casting-3", "last-casting-4"}},
      {"skies",
       "phineus",
       {"starter-1", "starter-2", "starter-3", "roast-1", "roast-2", "roast-3", "roast-4",
        "dessert-1", "dessert-2", "dessert-3", "dessert-4", "dessert-5"}},
      {"skies",
       "winds",
       {"zephyr-1", "zephyr-2", "zephyr-3", "notus-1", "notus-2", "notus-3", "eurus-1", "eurus-2",
        "eurus-3", "eurus-4", "boreas-1", "boreas-2", "boreas-3", "boreas-4"}},
      {"throne", "hours", {"dawn-1", "dawn-2", "dawn-3", "dawn-4", "dusk-1", "dusk-2", "dusk-3"}},
      {"throne",
       "ares",
       {"bronze-1", "bronze-2", "bronze-3", "wild-1", "wild-2", "wild-3", "giant-1", "giant-2",
        "giant-3", "giant-4"}},
      {"throne", "throne", {"zeus"}}};
}

TEST(ReleasedFights, OneThatAnOldSaveHasWonStaysWonAndItsChampionStaysDead) {
  for (const ReleasedFight& fight : releasedFights()) {
    SCOPED_TRACE(fight.encounter.text());
    Simulation simulation{shippedContent(),
                          shippedContent().loadLevel(fight.level),
                          {},
                          {.gone = {{fight.level, fight.foes}}}};
    simulation.tick({});

    EXPECT_TRUE(simulation.progress()
                    .gone.at(fight.level)
                    .contains(Name{std::string{fight.encounter.text()} + "/won"}));
    const Spawn& encounter =
        *std::ranges::find(simulation.level().spawns, fight.encounter, &Spawn::label);
    for (const std::vector<Name>& wave : encounter.definition->get<EncounterSettings>().waves) {
      for (const Name& foe : wave) {
        EXPECT_EQ(simulation.scene().findByLabel(foe), nullptr) << foe.text();
      }
    }
  }
}

TEST(ReleasedFights, EveryReleasedAltarIsStillThere) {
  const std::map<std::string, std::vector<Name>> altars{
      {"dungeon",
       {"bridge-altar", "mine-altar", "spears-altar", "barracks-altar", "shrine-altar",
        "court-altar", "ferry-altar", "labyrinth-altar", "minotaur-altar"}},
      {"nether",
       {"furrow-altar", "ferry-altar", "field-altar", "shaft-altar", "garden-altar",
        "gallery-altar", "flues-altar", "meadow-altar", "causeway-altar", "gate-altar"}},
      {"base",
       {"stoa-altar", "spring-altar", "theatre-altar", "fold-altar", "porch-altar", "casting-altar",
        "forge-altar", "shoulder-altar"}},
      {"skies",
       {"heath-altar", "vineyard-altar", "ferry-altar", "updraught-altar", "iris-altar",
        "crag-altar", "icarus-altar", "storm-altar", "stables-altar", "winds-altar"}},
      {"throne", {"hearth-altar", "workshop-altar", "ares-altar", "thunder-altar", "porch-altar"}}};
  for (const auto& [id, names] : altars) {
    const Level level = shippedContent().loadLevel(id);
    for (const Name& altar : names) {
      const Simulation simulation{shippedContent(), level, {}, {}, altar};
      EXPECT_EQ(simulation.checkpoint(), altar);
    }
  }
}

}  // namespace
}  // namespace anabasis
