#include <ostream>

#include <gmock/gmock.h>

#include "components/fixtures/EncounterComponent.hpp"
#include "data/Json.hpp"
#include "routes/survey/Exploration.hpp"
#include "support/Scenario.hpp"
#include "world/run/Run.hpp"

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

struct ReleasedAltar {
  Name id;
  /// The fight that lay between the altar before and this one, and the gift that it now has.
  Name wonSinceTheLast;
  Name giftOfThat;
};

struct ReleasedLevel {
  std::string id;
  std::set<Name> giftsAtTheStart;
  std::vector<ReleasedAltar> altars;

  friend std::ostream& operator<<(std::ostream& out, const ReleasedLevel& level) {
    return out << level.id;
  }
};

std::vector<ReleasedLevel> releasedLevels() {
  // A level's last altar is listed again, for a save that was made after its last fight.
  return {{"dungeon",
           {},
           {{"bridge-altar"},
            {"mine-altar"},
            {"spears-altar"},
            {"barracks-altar"},
            {"shrine-altar"},
            {"court-altar"},
            {"ferry-altar", "court"},
            {"labyrinth-altar"},
            {"minotaur-altar"},
            {"minotaur-altar", "hall", "horn"}}},
          {"nether",
           {"horn"},
           {{"furrow-altar"},
            {"ferry-altar"},
            {"field-altar"},
            {"shaft-altar", "field"},
            {"garden-altar"},
            {"gallery-altar"},
            {"flues-altar", "gallery", "mirror"},
            {"meadow-altar"},
            {"causeway-altar"},
            {"gate-altar"},
            {"gate-altar", "hound"}}},
          {"base",
           {"horn", "mirror"},
           {{"stoa-altar"},
            {"spring-altar"},
            {"theatre-altar"},
            {"fold-altar", "theatre"},
            {"porch-altar", "fold"},
            {"casting-altar"},
            {"forge-altar"},
            {"shoulder-altar", "forge", "wings"}}},
          {"skies",
           {"horn", "mirror", "wings"},
           {{"heath-altar"},
            {"vineyard-altar"},
            {"ferry-altar"},
            {"updraught-altar"},
            {"iris-altar"},
            {"crag-altar", "phineus"},
            {"icarus-altar"},
            {"storm-altar"},
            {"stables-altar"},
            {"winds-altar"},
            {"winds-altar", "winds"}}},
          {"throne",
           {"horn", "mirror", "wings"},
           {{"hearth-altar", "hours"},
            {"workshop-altar"},
            {"ares-altar"},
            {"thunder-altar", "ares"},
            {"porch-altar"},
            {"porch-altar", "throne"}}}};
}

/// The saved example of the first release's format, moved to an altar.
SavedGame releasedSave(const std::string& level, const Name& altar, const std::set<Name>& gone) {
  SavedGame game =
      readSavedGame(readJsonFile(ANABASIS_SOURCE_DIR "/tests/world/saves/format-1.json"));
  game.level = level;
  game.checkpoint = altar;
  game.progress.gone[level] = gone;
  return game;
}

/// Those that his gifts, and the fights that he has won, have opened.
std::vector<int> openBarriers(const routes::LevelModel& model, const Scene& scene,
                              const std::set<Name>& gifts) {
  std::vector<int> open;
  for (const routes::Gift& gift : model.gifts) {
    if (gifts.contains(gift.item)) {
      open.push_back(gift.barrier);
    }
  }
  for (int number = 0; number < static_cast<int>(model.barriers.size()); ++number) {
    const Entity* gate = scene.findByLabel(model.barrier(number).label);
    if (gate != nullptr && gate->appearance().fixture.gate == GateState::Open) {
      open.push_back(number);
    }
  }
  return open;
}

}  // namespace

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

class ReleasedAltars : public testing::TestWithParam<ReleasedLevel> {};

TEST_P(ReleasedAltars, AnOldSaveGoesOnFromEachWithAllThatItHeldAndTheGiftsBehindIt) {
  const ReleasedLevel& released = GetParam();
  const Level level = shippedContent().loadLevel(released.id);
  const routes::LevelModel model{level};
  routes::MoveGraph graph{model};
  std::set<Name> gone{"coin-1"};
  std::set<Name> gifts = released.giftsAtTheStart;
  for (const ReleasedAltar& altar : released.altars) {
    SCOPED_TRACE(altar.id.text());
    for (const ReleasedFight& fight : releasedFights()) {
      if (fight.level == released.id && fight.encounter == altar.wonSinceTheLast) {
        gone.insert(fight.foes.begin(), fight.foes.end());
      }
    }
    if (!altar.giftOfThat.empty()) {
      gifts.insert(altar.giftOfThat);
    }
    const SavedGame old = releasedSave(released.id, altar.id, gone);
    anabasis::Run run{shippedContent(), campaignFrom(old)};
    run.tick({});
    run.tick({});
    const Scene& scene = run.simulation().scene();
    const SavedGame now = run.savedGame();

    Belongings expected = old.progress.belongings;
    for (const Name& gift : gifts) {
      expected.owned[gift] = 1;
    }
    EXPECT_EQ(now.checkpoint, altar.id);
    EXPECT_LT(distance(scene.hero()->position(), scene.findByLabel(altar.id)->position()), 0.1F);
    EXPECT_EQ(now.progress.belongings.gold, expected.gold);
    EXPECT_EQ(now.progress.belongings.owned, expected.owned);
    EXPECT_EQ(now.progress.belongings.quest, expected.quest);
    for (const Name& dead : gone) {
      EXPECT_EQ(scene.findByLabel(dead), nullptr) << dead.text();
    }
    const Vec2 foot = scene.hero()->position();
    const auto spot = graph.spots().inCell(TileMap::cellOf(foot.x), TileMap::cellOf(foot.y + 0.5F));
    routes::Exploration onward{graph, spot.value_or(graph.start()),
                               openBarriers(model, scene, gifts)};
    EXPECT_TRUE(spot && onward.findsAWayOut());
    for (int prize = 0; prize < static_cast<int>(model.prizes.size()); ++prize) {
      const Spawn& spawn = level.spawns[model.prize(prize).spawn];
      EXPECT_TRUE(spawn.definition->identity.kind != "scroll" || onward.reaches(prize))
          << spawn.label.text();
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, ReleasedAltars, testing::ValuesIn(releasedLevels()),
                         [](const auto& level) { return level.param.id; });

}  // namespace anabasis
