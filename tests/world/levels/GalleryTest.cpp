#include <gtest/gtest.h>

#include "components/hero/InventoryComponent.hpp"
#include "content/definition/Definition.hpp"
#include "world/levels/Pilot.hpp"

namespace anabasis {
namespace {

constexpr std::array galleryEnemies{"skeleton", "ranged_skeleton", "minotaur", "centaur",
                                    "cyclops",  "medusa",          "cerberus", "zeus",
                                    "harpy",    "ranged_harpy",    "talos",    "bronze_boar",
                                    "spartos",  "shield_bearer",   "pikeman",  "hound"};
constexpr std::array galleryNpcs{"hermes", "wizard", "philosopher", "satyr"};
constexpr float galleryCorridorY = 18.0F;

float ladderOf(const Scenario& gallery, const std::string& kind) {
  return gallery.entity(kind + "-sign").position().x - 1.5F;
}

/// From the corridor, along the room's ladder, and up to the creature.
void visitRoomOf(const std::string& kind, Scenario& gallery, Pilot& pilot) {
  const bool above = gallery.entity(kind).position().y > galleryCorridorY;
  pilot.climbTo({ladderOf(gallery, kind), above ? 25.0F : 6.0F});
  pilot.runTo(gallery.entity(kind).position().x - 1.5F);
}

}  // namespace

TEST(Gallery, EachEnemyAloneAttacksAHeroWhoEntersItsRoomAndStaysThereWhenHeLeaves) {
  for (const std::string kind : galleryEnemies) {
    SCOPED_TRACE(kind);
    Scenario gallery{"gallery", {.invulnerable = true}};
    Pilot pilot{gallery};
    const float side = gallery.entity(kind).position().y - galleryCorridorY;
    EXPECT_EQ(gallery.entity(kind).identity().kind.text(), kind);
    visitRoomOf(kind, gallery, pilot);
    pilot.wait(6);
    const auto attacks = gallery.all<journal::AttackChanged>();
    EXPECT_FALSE(attacks.empty());
    for (const auto& attack : attacks) {
      EXPECT_EQ(gallery.entity(attack.entity.text()).identity().kind.text(), kind);
    }

    const float ladder = ladderOf(gallery, kind);
    pilot.climbTo({ladder, galleryCorridorY});
    pilot.wait(5);
    pilot.runTo(ladder + 3);
    pilot.wait(3);
    const std::size_t before = gallery.all<journal::AttackChanged>().size();
    pilot.wait(10);
    EXPECT_EQ(gallery.all<journal::AttackChanged>().size(), before);
    EXPECT_GT((gallery.entity(kind).position().y - galleryCorridorY) * side, 0.0F);
  }
}

TEST(Gallery, EachNpcStopsToTalkToAHeroWhoEntersItsRoom) {
  for (const std::string kind : galleryNpcs) {
    SCOPED_TRACE(kind);
    Scenario gallery{"gallery", RunSettings{}};
    Pilot pilot{gallery};
    EXPECT_EQ(gallery.entity(kind).identity().kind.text(), kind);
    visitRoomOf(kind, gallery, pilot);
    pilot.runTo(gallery.entity(kind).position().x);
    EXPECT_EQ(gallery.taskOf(kind), "standStill");
  }
}

TEST(Gallery, TheSpartosBrotherKeepsHisPostUntilHeIsCalled) {
  Scenario gallery{"gallery", {.invulnerable = true}};
  const Vec2 post = gallery.entity("spartos-brother").position();
  gallery.run(20 * ticksPerSecond);
  EXPECT_LT(distance(gallery.entity("spartos-brother").position(), post), 0.2F);

  gallery.teleport("hero", gallery.entity("spartos").position() - Vec2{1.5F, 0.0F});
  gallery.wound("spartos", 10);
  gallery.run(8 * ticksPerSecond);

  EXPECT_GT(std::ranges::count(gallery.all<journal::AttackChanged>(), Name{"spartos-brother"},
                               &journal::AttackChanged::entity),
            0);
}

TEST(Gallery, EveryCreatureInTheGameHasARoom) {
  const Scenario gallery{"gallery", RunSettings{}};
  int creatures = 0;
  for (const auto& [kind, definition] : shippedContent().definitions()) {
    // A champion has a duel instead, and the Queen's flock is met in hers.
    const bool hasDuel = kind.starts_with("champion_") || kind == "flock_harpy";
    if (definition->has("tasks") && !definition->isAbstract && !hasDuel) {
      ++creatures;
      EXPECT_TRUE(gallery.has(kind) && gallery.has(kind + "-sign")) << kind;
    }
  }
  EXPECT_EQ(creatures, 21);
}

TEST(Gallery, NothingAttacksAHeroWhoRunsTheLengthOfTheCorridor) {
  Scenario gallery{"gallery", RunSettings{}};
  Pilot pilot{gallery};
  pilot.runTo(ladderOf(gallery, "cyclops"));
  pilot.runTo(ladderOf(gallery, "hound"));
  EXPECT_TRUE(gallery.all<journal::AttackChanged>().empty());
}

TEST(Gallery, TheGoldByHermesBuysTheWholeShop) {
  Scenario gallery{"gallery", RunSettings{}};
  Pilot pilot{gallery};
  visitRoomOf("hermes", gallery, pilot);
  int prices = 0;
  for (const ItemSpec& item : shippedContent().items()) {
    prices += item.price * item.limit;
  }
  EXPECT_GE(gallery.hero().get<InventoryComponent>().belongings().gold, prices);
}

TEST(Gallery, ThePhilosophersThreeScrollsCanBeReached) {
  Scenario gallery{"gallery", {.invulnerable = true}};
  Pilot pilot{gallery};
  const auto fetchFrom = [&](const std::string& kind, std::initializer_list<Vec2> landings) {
    visitRoomOf(kind, gallery, pilot);
    const Vec2 origin{ladderOf(gallery, kind), gallery.hero().position().y};
    pilot.runTo(origin.x + landings.begin()->x);
    for (const Vec2 landing : landings) {
      pilot.jumpTo(origin + landing);
    }
    pilot.wait(0.5F);
    pilot.climbTo({origin.x, galleryCorridorY});
  };
  fetchFrom("wizard", {{20, 3}});
  fetchFrom("satyr", {{9.5F, 3}, {15, 5.5F}});
  fetchFrom("harpy", {{9.5F, 3}, {15, 5.5F}});

  EXPECT_EQ(std::ranges::count(gallery.all<journal::Collected>(), Name{"scroll"},
                               &journal::Collected::kind),
            3);
}

}  // namespace anabasis
