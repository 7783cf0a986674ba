#include <gmock/gmock.h>

#include "components/health/HealthComponent.hpp"
#include "components/hero/HeroShield.hpp"
#include "support/Scenario.hpp"

namespace anabasis {
namespace {

/// It does nothing but hold its shield, and faces left, towards a hero at x = 20.
Layout shieldedDummy(const std::string& shield) {
  return {
      .spawns = {spawn("hero", 20),
                 spawn("skeleton", 21.5F, 1,
                       R"("facing": "left", "with": {"tasks": null, "shield": )" + shield + "}")}};
}

TEST(CreatureShield, StopsThrustsAndJavelinsFromTheFrontOnly) {
  Scenario scenario{shieldedDummy("{}")};
  scenario.tap({Button::Attack});
  scenario.run(30);
  EXPECT_LT(scenario.hero().position().x, 19.7F);
  scenario.tap({Button::Special});
  scenario.run(30);
  EXPECT_EQ(scenario.count(defence("blocked")), 2);
  EXPECT_EQ(scenario.healthOf("skeleton"), 30);

  scenario.teleport("hero", {23, 1});
  scenario.tap({Button::Left, Button::Attack});
  scenario.run(30);
  EXPECT_EQ(scenario.healthOf("skeleton"), 20);
}

TEST(CreatureShield, BreaksAndMends) {
  Scenario scenario{shieldedDummy(R"({"strength": 20, "mendsAfter": 3})")};
  scenario.wound("skeleton", 10);
  scenario.wound("skeleton", 10);
  scenario.run(2 * ticksPerSecond);
  scenario.wound("skeleton", 10);
  EXPECT_EQ(scenario.healthOf("skeleton"), 20);

  scenario.run(ticksPerSecond + 1);
  scenario.wound("skeleton", 10);
  EXPECT_EQ(scenario.healthOf("skeleton"), 20);
}

TEST(CreatureShield, OneHeldOverheadGivesNoBounce) {
  for (const bool above : {true, false}) {
    Scenario scenario{shieldedDummy(above ? R"({"above": true})" : "{}")};
    scenario.teleport("hero", {21.5F, 3.6F});
    scenario.run(2);
    scenario.run(25, {Button::Down, Button::Attack});

    EXPECT_EQ(scenario.healthOf("skeleton"), above ? 30 : 20);
    EXPECT_EQ(scenario.hero().position().y > 3.0F, !above);
  }
}

TEST(ShieldBearer, IsSlowToTurnAndOpenWhenParried) {
  Scenario scenario{Layout{
      .spawns = {spawn("hero", 20), spawn("shield_bearer", 21.5F, 1, R"("facing": "left")")}}};
  scenario.run(1);
  while (scenario.entity("shield_bearer").appearance().warnings.empty() ||
         scenario.entity("shield_bearer").appearance().warnings[0].ticksLeft > 3) {
    ASSERT_LT(scenario.now(), 300);
    scenario.run(1);
  }
  scenario.runUntil(defence("parried"), {Button::Shield}, 20);
  EXPECT_FALSE(scenario.entity("shield_bearer").appearance().guard.front);

  scenario.run(80);
  scenario.teleport("hero", {27, 1});
  scenario.run(12);
  EXPECT_EQ(scenario.entity("shield_bearer").facing(), Facing::Left);
}

HitResult blowFromTheRight(const Scenario& scenario) {
  return scenario.hero().get<HealthComponent>().receive({"foe", "blow", 10, Facing::Left});
}

TEST(GuardBreak, TheThirdQuickBlockBreaksItForAWhile) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 20)}}};
  for (int blow = 0; blow < 3; ++blow) {
    scenario.run(ticksPerSecond, {Button::Shield});
    EXPECT_EQ(blowFromTheRight(scenario), HitResult::Blocked);
  }
  scenario.run(ticksPerSecond, {Button::Shield});
  EXPECT_EQ(blowFromTheRight(scenario), HitResult::Landed);

  scenario.run(3 * ticksPerSecond, {Button::Shield});
  EXPECT_EQ(blowFromTheRight(scenario), HitResult::Blocked);
}

TEST(GuardBreak, ParriesAndSlowBlowsCostNothing) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 20)}}};
  for (int blow = 0; blow < 5; ++blow) {
    scenario.run(40);
    scenario.run(2, {Button::Shield});
    EXPECT_EQ(blowFromTheRight(scenario), HitResult::Parried);
  }
  for (int blow = 0; blow < 5; ++blow) {
    scenario.run(5 * ticksPerSecond, {Button::Shield});
    EXPECT_EQ(blowFromTheRight(scenario), HitResult::Blocked);
    EXPECT_TRUE(scenario.hero().get<HeroShield>().isRaised());
  }
}

TEST(GuardBreak, HoldingTheShieldIsNotSafeAgainstOneSkeleton) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 20), spawn("skeleton", 21.5F)}}};
  scenario.runUntil(damageBy("sword"), {Button::Shield});

  EXPECT_EQ(scenario.count(defence("broken")), 1);
}

}  // namespace
}  // namespace anabasis
