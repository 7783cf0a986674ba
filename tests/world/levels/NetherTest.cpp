#include <gtest/gtest.h>

#include "components/fixtures/GateComponent.hpp"
#include "support/Scenario.hpp"

namespace anabasis {
namespace {

/// Starts the fight at the gate, removes all its foes but the hound, and waits out his entrance.
void faceTheHoundAlone(Scenario& nether) {
  nether.teleport("hero", nether.entity("hound").position());
  nether.run(2);
  for (const Spawn& spawn : nether.simulation().level().spawns) {
    if (spawn.label.text().starts_with("warder-")) {
      nether.wound(spawn.label.text(), nether.healthOf(spawn.label.text()));
    }
  }
  nether.runUntil(bossChange("began"));
  nether.run(3 * ticksPerSecond);
}

}  // namespace

TEST(Nether, CharonWaitsForHisLeverAndForTheHero) {
  Scenario nether{"nether", RunSettings{}};
  const float moored = nether.entity("shore-ferry").position().x;
  const Vec2 deck = nether.entity("shore-ferry").position() + Vec2{0.0F, 0.5F};
  nether.teleport("hero", deck);
  nether.run(6 * ticksPerSecond);
  nether.teleport("hero", nether.entity("shore-bell").position());
  nether.tap({Button::Interact});
  nether.run(6 * ticksPerSecond);
  EXPECT_FLOAT_EQ(nether.entity("shore-ferry").position().x, moored);

  nether.teleport("hero", deck);
  nether.run(6 * ticksPerSecond);
  EXPECT_GT(nether.entity("shore-ferry").position().x, moored + 5.0F);
}

TEST(Nether, OneThrustSendsTheBoulderThroughTheFileInTheFurrow) {
  Scenario nether{"nether", RunSettings{}};
  nether.teleport("hero", nether.entity("furrow-boulder").position() - Vec2{2.0F, 0.0F});
  nether.run(ticksPerSecond / 4);
  nether.tap({Button::Attack});
  nether.run(6 * ticksPerSecond);

  for (const char* foe : {"furrow-shield", "furrow-pike", "furrow-rear", "furrow-hound"}) {
    EXPECT_EQ(nether.count(deathOf(foe)), 1) << foe;
  }
}

TEST(Nether, AHeroWhoRunsPastCerberusIsStoppedUntilHeIsDead) {
  Scenario nether{"nether", {.invulnerable = true}};
  faceTheHoundAlone(nether);
  const Vec2 gate = nether.entity("hound-east").position();
  nether.run(10 * ticksPerSecond, {Button::Right});
  EXPECT_GT(nether.hero().position().x, nether.entity("cerberus").position().x);
  EXPECT_LT(nether.hero().position().x, gate.x);

  nether.wound("cerberus", nether.healthOf("cerberus"));
  nether.run(8 * ticksPerSecond, {Button::Right});
  EXPECT_GT(nether.hero().position().x, gate.x);
}

TEST(Nether, CerberusHurtsAHeroWhereverTheSpearReachesHim) {
  int placesInReach = 0;
  for (int quarterTiles = -18; quarterTiles <= 18; ++quarterTiles) {
    Scenario nether{"nether", RunSettings{}};
    faceTheHoundAlone(nether);
    const Vec2 offset{static_cast<float>(quarterTiles) / 4, 0.0F};
    nether.tap({offset.x < 0 ? Button::Right : Button::Left});
    nether.run(ticksPerSecond / 4);
    nether.teleport("hero", nether.entity("cerberus").position() + offset);
    const int health = nether.healthOf("cerberus");
    for (int thrust = 0; thrust < 3 * ticksPerSecond; ++thrust) {
      nether.tap({Button::Attack});
    }
    if (nether.healthOf("cerberus") < health) {
      ++placesInReach;
      EXPECT_LT(nether.healthOf("hero"), 100) << offset.x;
    }
  }
  EXPECT_GT(placesInReach, 20);
}

TEST(Nether, CerberusBitesAHeroWhoBouncesOnHisBack) {
  Scenario nether{"nether", RunSettings{}};
  faceTheHoundAlone(nether);
  nether.teleport("hero", nether.entity("cerberus").position() + Vec2{0.0F, 3.6F});
  const int health = nether.healthOf("cerberus");
  for (int thrust = 0; thrust < 3 * ticksPerSecond; ++thrust) {
    nether.tap({Button::Down, Button::Attack});
  }

  EXPECT_LT(nether.healthOf("cerberus"), health);
  EXPECT_GT(nether.count(damageBy("rend")), 0);
}

TEST(Nether, CerberusCannotBeHitBeforeTheGatesShut) {
  Scenario nether{"nether", RunSettings{}};
  nether.teleport("hero", {275, 81});
  nether.tap({Button::Right});
  const int health = nether.healthOf("cerberus");
  for (int javelin = 0; javelin < 3; ++javelin) {
    nether.tap({Button::Special});
    nether.run(2 * ticksPerSecond);
  }

  EXPECT_FALSE(nether.entity("hound-west").get<GateComponent>().isShut());
  EXPECT_EQ(nether.healthOf("cerberus"), health);
}

TEST(Nether, MedusaWearsDownAHeroWhoOnlyShieldsOrTurnsHisBack) {
  for (const Button held : {Button::Shield, Button::Right}) {
    Scenario duel{"duel-medusa", RunSettings{}};
    duel.run(30 * ticksPerSecond, {held});

    EXPECT_GT(duel.count(damageBy("tail")), 0);
  }
}

}  // namespace anabasis
