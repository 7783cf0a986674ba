#include <gmock/gmock.h>

#include "support/Scenario.hpp"

namespace anabasis {
namespace {

Layout wizardsHall(const Progress& progress = {}) {
  return {.spawns = {spawn("hero", 20), spawn("wizard", 30)},
          .settings = {.respawns = true},
          .progress = progress};
}

/// Walks over the whole floor where loot can lie, and returns every kind that he has picked up.
std::vector<Name> sweepTheFloor(Scenario& scenario) {
  scenario.run(90);
  scenario.teleport("hero", {20, 1});
  scenario.run(150, {Button::Right});
  std::vector<Name> kinds;
  for (const auto& pickup : scenario.all<journal::Collected>()) {
    kinds.push_back(pickup.kind);
  }
  return kinds;
}

void dieAndReturn(Scenario& scenario) {
  scenario.wound("hero", 1000);
  scenario.run(120);
  ASSERT_EQ(scenario.all<journal::Respawned>().size(), 1U);
}

auto isTheWizardsLoot() {
  return testing::UnorderedElementsAre(Name{"coin"}, Name{"regeneration_potion"});
}

}  // namespace

TEST(Loot, TheWizardDropsACoinAndARegenerationPotion) {
  Scenario scenario{wizardsHall()};
  scenario.wound("wizard", 50);

  EXPECT_THAT(sweepTheFloor(scenario), isTheWizardsLoot());
  const HeroView hero = scenario.simulation().view().hero;
  EXPECT_EQ(hero.gold, 1);
  EXPECT_EQ(hero.item.value_or(CarriedItemView{}).name, Name{"regeneration_potion"});
}

TEST(Loot, StaysTakenAndItsOwnerDeadThroughDeathAndReentry) {
  Scenario scenario{wizardsHall()};
  scenario.wound("wizard", 50);
  sweepTheFloor(scenario);

  dieAndReturn(scenario);
  EXPECT_FALSE(scenario.has("wizard"));
  EXPECT_THAT(sweepTheFloor(scenario), isTheWizardsLoot());

  Scenario later{wizardsHall(scenario.simulation().progress())};
  EXPECT_FALSE(later.has("wizard"));
  EXPECT_THAT(sweepTheFloor(later), testing::IsEmpty());
  EXPECT_EQ(later.simulation().view().hero.gold, 1);
}

TEST(Loot, ThatWasLeftLyingIsStillThereOnce) {
  Scenario scenario{wizardsHall()};
  scenario.wound("wizard", 50);
  scenario.run(60);
  Scenario later{wizardsHall(scenario.simulation().progress())};
  dieAndReturn(scenario);

  EXPECT_THAT(sweepTheFloor(scenario), isTheWizardsLoot());
  EXPECT_THAT(sweepTheFloor(later), isTheWizardsLoot());
}

TEST(Loot, EveryDeadNpcStaysDeadAndALivingOneForgives) {
  Layout layout{.spawns = {spawn("hero", 5), spawn("philosopher", 20), spawn("satyr", 30),
                           spawn("wizard", 40)},
                .settings = {.respawns = true}};
  Scenario scenario{layout};
  scenario.wound("philosopher", 50);
  scenario.wound("satyr", 50);
  scenario.wound("wizard", 10);
  dieAndReturn(scenario);
  layout.progress = scenario.simulation().progress();
  const Scenario later{layout};

  for (const Scenario* each : std::array<const Scenario*, 2>{&scenario, &later}) {
    EXPECT_FALSE(each->has("philosopher"));
    EXPECT_FALSE(each->has("satyr"));
    EXPECT_EQ(each->healthOf("wizard"), 50);
    EXPECT_FALSE(each->entity("wizard").appearance().provoked);
  }
}

TEST(Loot, StaysOnTheLedgeWhereItsOwnerFell) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Scenario scenario{
        Layout{.map = {"........", "........", "........", "........", "@....2..", "##...#.."},
               .settings = {.seed = seed}}};
    scenario.wound("wizard", 50);
    scenario.run(120);
    for (const char* drop : {"wizard-1/1", "wizard-1/2"}) {
      EXPECT_NEAR(distance(scenario.entity(drop).position(), {5.5F, 1}), 0.0F, 0.5F) << seed;
    }
  }
}

TEST(Loot, APotionThatCannotBeCarriedIsLeftUntilThereIsRoom) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 20), spawn("health_potion", 20)},
                           .progress = {.belongings = {.owned = {{"health_potion", 3}}}}}};
  scenario.run(10);
  EXPECT_TRUE(scenario.has("health_potion"));
  EXPECT_EQ(scenario.simulation().view().hero.notice, "You cannot carry more than 3.");

  scenario.wound("hero", 10);
  scenario.tap({Button::Item});
  EXPECT_FALSE(scenario.has("health_potion"));
}

}  // namespace anabasis
