#include <gmock/gmock.h>

#include "components/combat/AttackComponent.hpp"
#include "support/Scenario.hpp"

namespace anabasis {
namespace {

Scenario besideASkeleton(const std::string& more = {}) {
  return Scenario{Layout{.spawns = {spawn("hero", 10), spawn("skeleton", 11.5F, 1, more)}}};
}

}  // namespace

TEST(AttackPhases, RunClaimWindupStrikeRecoveryAndCooldownWithTheToken) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 10), spawn("skeleton", 11.5F)},
                           .settings = {.invulnerable = true}}};

  scenario.run(172);

  EXPECT_THAT(scenario.ticksOf(tokenChange("held")), testing::ElementsAre(0, 171));
  EXPECT_THAT(scenario.ticksOf(tokenChange("locked")), testing::ElementsAre(15));
  EXPECT_THAT(scenario.ticksOf(windupOf("sword")), testing::ElementsAre(15));
  EXPECT_THAT(scenario.ticksOf(strikeOf("sword")), testing::ElementsAre(45));
  EXPECT_THAT(scenario.ticksOf(attackEnded("sword")), testing::ElementsAre(75));
  EXPECT_THAT(scenario.ticksOf(tokenChange("released")), testing::ElementsAre(75));
}

TEST(AttackPhases, TheAnimationFollowsThePhase) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 10), spawn("skeleton", 11.5F)},
                           .settings = {.invulnerable = true}}};
  std::vector<std::string> clips;

  while (scenario.now() < 100) {
    scenario.run(1);
    const Appearance look = scenario.entity("skeleton").appearance();
    if (clips.empty() || clips.back() != look.pose.clip.text()) {
      clips.emplace_back(look.pose.clip.text());
    }
  }

  EXPECT_THAT(clips, testing::ElementsAre("threaten", "sword.windup", "sword.strike",
                                          "sword.recover", "threaten"));
}

TEST(AttackPhases, AClaimedAttackGoesOnWhenItsTaskLoses) {
  Scenario scenario = besideASkeleton();
  scenario.run(2);

  scenario.teleport("hero", {5, 1});
  scenario.runUntil(attackEnded("sword"));

  EXPECT_EQ(scenario.taskOf("skeleton"), "chase");
  EXPECT_NEAR(scenario.entity("skeleton").position().x, 11.5F, 0.1F);
}

TEST(AttackPhases, AnOrdinaryHitDoesNotInterruptAWindup) {
  Scenario scenario = besideASkeleton();
  scenario.runUntil(windupOf("sword"));

  scenario.tap({Button::Attack});

  EXPECT_EQ(scenario.runUntil(strikeOf("sword")), 45);
  EXPECT_EQ(scenario.healthOf("skeleton"), 20);
}

TEST(AttackPhases, DeathCancelsTheAttackAndReleasesTheToken) {
  Scenario scenario = besideASkeleton();
  scenario.runUntil(windupOf("sword"));

  scenario.wound("skeleton", 30);
  scenario.run(120);

  EXPECT_THAT(scenario.ticksOf(attackPhase("sword", "cancel")), testing::ElementsAre(16));
  EXPECT_THAT(scenario.ticksOf(tokenChange("released")), testing::ElementsAre(16));
  EXPECT_EQ(scenario.healthOf("hero"), 100);
  EXPECT_FALSE(scenario.has("skeleton"));
}

TEST(AttackPhases, AParryStaggersReleasesTheTokenAndStartsTheCooldown) {
  Scenario scenario = besideASkeleton();
  scenario.run(42);

  const Ticks parried = scenario.runUntil(attackPhase("sword", "cancel"), {Button::Shield});

  EXPECT_EQ(scenario.entity("skeleton").appearance().pose.clip, Name{"stagger"});
  EXPECT_THAT(scenario.ticksOf(tokenChange("released")), testing::ElementsAre(parried));
  EXPECT_EQ(scenario.runUntil(tokenChange("held")), parried + toTicks(1.6F));
}

TEST(AttackPhases, AChargeIntoAWallDazes) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 3), spawn("minotaur", 10)},
                           .settings = {.invulnerable = true}}};

  const Ticks dazed = scenario.runUntil(attackPhase("charge", "cancel"));

  EXPECT_NEAR(scenario.entity("minotaur").bounds().min.x, 1.1F, 0.15F);
  EXPECT_THAT(scenario.ticksOf(tokenChange("released")), testing::ElementsAre(dazed));
  EXPECT_EQ(scenario.runUntil(tokenChange("held")), dazed + 2 * ticksPerSecond);
}

TEST(AttackPhases, NeedALineOfSight) {
  Scenario scenario{"#########",  //
                    "#...#...#",  //
                    "#..@#a..#",  //
                    "#########"};

  scenario.run(300);

  EXPECT_EQ(scenario.taskOf("ranged_skeleton"), "ranged");
  EXPECT_EQ(scenario.count(tokenChange("held")), 0);
}

TEST(AttackPhases, NeverStartOutsideTheFairZone) {
  const auto shootsFrom = [](int height) {
    std::vector<std::string> map = hall(20, 16);
    map.at(static_cast<std::size_t>(15 - height)).replace(9, 3, "===");
    Scenario scenario{Layout{.map = map,
                             .spawns = {spawn("hero", 10), spawn("ranged_skeleton", 10.5F,
                                                                 static_cast<float>(height + 1))}}};
    scenario.run(120);
    EXPECT_EQ(scenario.taskOf("ranged_skeleton"), "ranged");
    return scenario.count(windupOf("arrow")) > 0;
  };

  EXPECT_TRUE(shootsFrom(5));
  EXPECT_FALSE(shootsFrom(7));
}

TEST(AttackPhases, ZeroDurationsAreOverAtOnceRatherThanNever) {
  Scenario scenario{Layout{
      .spawns =
          {spawn("hero", 10),
           spawn(
               "skeleton", 11.5F, 1,
               R"("with": {"attacks": {"sword": {"claim": 0, "strike": 0, "recovery": 0, "cooldown": 0}}})")},
      .settings = {.invulnerable = true}}};

  scenario.run(60);

  // The strike still gets its one tick, and the second attack takes the pool's other token.
  EXPECT_THAT(scenario.ticksOf(windupOf("sword")), testing::ElementsAre(0, 32));
}

TEST(AttackPhases, ACreatureTheHeroHasJustHitStealsFromALesserOneThatIsSquaringUp) {
  Scenario scenario{
      Layout{.spawns = {spawn("hero", 20), spawn("ranged_skeleton", 14), spawn("cyclops", 25)}}};
  scenario.run(5);

  scenario.wound("cyclops", 10);
  scenario.run(30);

  const auto tokens = scenario.all<journal::TokenChanged>();
  ASSERT_GE(tokens.size(), 3U);
  EXPECT_EQ(tokens[1].entity, Name{"ranged_skeleton-1"});
  EXPECT_EQ(tokens[1].change, Name{"stolen"});
  EXPECT_EQ(tokens[2].entity, Name{"cyclops-1"});
  EXPECT_EQ(scenario.count(windupOf("arrow")), 0);
  EXPECT_EQ(scenario.count(windupOf("laser")), 1);
}

TEST(AttackPhases, AWindupIsNeverInterruptedByTheft) {
  Scenario scenario{
      Layout{.spawns = {spawn("hero", 20), spawn("ranged_skeleton", 14), spawn("cyclops", 25)}}};
  scenario.runUntil(windupOf("arrow"));

  scenario.wound("cyclops", 10);
  scenario.runUntil(attackEnded("arrow"));

  EXPECT_EQ(scenario.count(tokenChange("stolen")), 0);
}

TEST(AttackPhases, EveryShippedAttackIsFairAndNeedsAToken) {
  int attacks = 0;
  for (const auto& [kind, definition] : shippedContent().definitions()) {
    if (definition->isAbstract || !definition->has("attacks")) {
      continue;
    }
    const Scenario scenario{Layout{.spawns = {spawn("hero", 5), spawn(kind, 40)}}};
    const Entity& creature = scenario.entity(kind);
    for (const AttackComponent* attack : creature.get<AttackerComponent>().attacks()) {
      ++attacks;
      const AttackSpec& spec = attack->spec();
      EXPECT_GE(spec.windup, 24) << kind;
      EXPECT_GE(spec.aimLock, 21) << kind;
      EXPECT_NE(scenario.hero().get<AITokenSource>().findPool(spec.tag), nullptr) << kind;
      EXPECT_GT(creature.get<PerceptionComponent>().settings().view, spec.range) << kind;
    }
  }
  EXPECT_GE(attacks, 22);
}

TEST(AttackPhases, AChargerWhoseTaskIsOutrankedDoesNotKeepTheTokenFromAnother) {
  Scenario scenario{Layout{
      .spawns = {spawn("hero", 10),
                 spawn(
                     "minotaur", 14, 1,
                     R"("with": {"tasks": [{"type": "standStill", "priority": 20, "range": 30}]})"),
                 spawn("minotaur", 4)},
      .settings = {.invulnerable = true}}};

  for (int charge = 0; charge < 3; ++charge) {
    EXPECT_NO_THROW(scenario.runUntil(windupOf("charge"), {}, 10 * ticksPerSecond)) << charge;
  }
}

}  // namespace anabasis
