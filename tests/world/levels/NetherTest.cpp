#include <gtest/gtest.h>

#include "components/fixtures/GateComponent.hpp"
#include "support/Scenario.hpp"

namespace anabasis {
namespace {

/// Starts the fight at the gate, and removes all its foes but the hound.
void faceTheHoundAlone(Scenario& nether) {
  nether.teleport("hero", nether.entity("hound").position());
  nether.run(2);
  for (const char* warder :
       {"warder-1", "warder-2", "warder-3", "warder-4", "warder-5", "warder-6"}) {
    nether.wound(warder, nether.healthOf(warder));
  }
  nether.run(2 * ticksPerSecond);
}

}  // namespace

TEST(Nether, AHeroWhoRunsPastCerberusIsStoppedUntilHeIsDead) {
  Scenario nether{"nether", {.invulnerable = true}};
  faceTheHoundAlone(nether);
  const Vec2 gate = nether.entity("hound-east").position();
  nether.run(10 * ticksPerSecond, {Button::Right});
  EXPECT_GT(nether.hero().position().x, nether.entity("cerberus").position().x);
  EXPECT_LT(nether.hero().position().x, gate.x);

  nether.wound("cerberus", nether.healthOf("cerberus"));
  nether.run(5 * ticksPerSecond, {Button::Right});
  EXPECT_GT(nether.hero().position().x, gate.x);
}

TEST(Nether, CerberusBitesAHeroWhereverTheSpearReachesHim) {
  int placesInReach = 0;
  for (int quarterTiles = -18; quarterTiles <= 18; ++quarterTiles) {
    Scenario nether{"nether", RunSettings{}};
    faceTheHoundAlone(nether);
    const Vec2 offset{static_cast<float>(quarterTiles) / 4, 0.0F};
    nether.tap({offset.x < 0 ? Button::Right : Button::Left});
    nether.run(ticksPerSecond / 4);
    nether.teleport("hero", nether.entity("cerberus").position() + offset);
    const int health = nether.healthOf("cerberus");
    for (int thrust = 0; thrust < 2 * ticksPerSecond; ++thrust) {
      nether.tap({Button::Attack});
    }
    if (nether.healthOf("cerberus") < health) {
      ++placesInReach;
      EXPECT_GT(nether.count(damageBy("bite")), 0) << offset.x;
    }
  }
  EXPECT_GT(placesInReach, 20);
}

TEST(Nether, CerberusBitesAHeroWhoBouncesOnHisBack) {
  Scenario nether{"nether", RunSettings{}};
  faceTheHoundAlone(nether);
  nether.teleport("hero", nether.entity("cerberus").position() + Vec2{0.0F, 3.1F});
  const int health = nether.healthOf("cerberus");
  for (int thrust = 0; thrust < 3 * ticksPerSecond; ++thrust) {
    nether.tap({Button::Down, Button::Attack});
  }

  EXPECT_LT(nether.healthOf("cerberus"), health);
  EXPECT_GT(nether.count(damageBy("bite")), 0);
}

TEST(Nether, NeitherMedusaNorCerberusCanBeHitBeforeTheGatesShut) {
  struct Doorstep {
    const char* foe;
    const char* gate;
    Vec2 foot;
    Button inward;
  };
  for (const Doorstep& door : {Doorstep{"medusa", "gallery-east", {141, 56}, Button::Left},
                               Doorstep{"cerberus", "hound-west", {273, 83}, Button::Right}}) {
    SCOPED_TRACE(door.foe);
    Scenario nether{"nether", RunSettings{}};
    nether.teleport("hero", door.foot);
    nether.tap({door.inward});
    const int health = nether.healthOf(door.foe);
    for (int javelin = 0; javelin < 3; ++javelin) {
      nether.tap({Button::Special});
      nether.run(2 * ticksPerSecond);
    }

    EXPECT_FALSE(nether.entity(door.gate).get<GateComponent>().isShut());
    EXPECT_EQ(nether.healthOf(door.foe), health);
  }
}

}  // namespace anabasis
