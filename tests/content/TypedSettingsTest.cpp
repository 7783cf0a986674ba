#include <gmock/gmock.h>

#include "components/hero/rules/HeroSettings.hpp"
#include "components/movement/PhysicsMovementComponent.hpp"
#include "content/definition/PartSettings.hpp"
#include "support/Scenario.hpp"

namespace anabasis {

TEST(Definition, GivesThePartsThatItHasByTheirTypes) {
  const Content::Definitions& kinds = shippedContent().definitions();
  const Definition& cyclops = *kinds.at("cyclops");

  EXPECT_EQ(cyclops.get<MovementSettings>().runSpeed, 2.4F);
  EXPECT_EQ(cyclops.get<AttackList>().attacks.size(), 3U);
  EXPECT_EQ(cyclops.get<TaskList>().types.front(), "ranged");
  EXPECT_EQ(cyclops.find<HeroSettings>(), nullptr);
  EXPECT_THROW(cyclops.get<NpcSettings>(), std::logic_error);
  EXPECT_EQ(kinds.at("hero")->get<HeroSettings>().movement.jump.buffer, 6);
  EXPECT_TRUE(kinds.at("hermes")->get<NpcSettings>().keepsShop);
}

TEST(Definition, OfOneSpawnHasThatSpawnsChangesAndEachOfItsFixtures) {
  Scenario scenario{
      Layout{.spawns = {spawn("hero", 5),
                        spawn("lift", 20, 3,
                              R"("with": {"lift": {"speed": 7}, "hazard": {"period": 2}})")}}};
  const Definition& lift = *scenario.simulation().level().spawns.back().definition;

  EXPECT_EQ(lift.get<LiftSettings>().speed, 7.0F);
  EXPECT_EQ(lift.get<HazardSettings>().period, 120);
  EXPECT_EQ(lift.get<FixtureList>().fixtures.size(), 2U);
  EXPECT_NE(shippedContent().definitions().at("lift")->get<LiftSettings>().speed, 7.0F);
}

}  // namespace anabasis
