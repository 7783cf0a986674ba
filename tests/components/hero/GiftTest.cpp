#include <gmock/gmock.h>

#include "data/DataError.hpp"
#include "support/Mechanisms.hpp"

namespace anabasis {
namespace {

Layout fightForTheHorn() {
  return {
      .spawns = {spawn("hero", 5), spawn("skeleton", 12),
                 named("encounter", "fight", {5, 1}, R"("encounter": {"waves": [["skeleton-1"]]})"),
                 named("horn", "prize", {14, 4}, R"("gift": {"for": "fight"})")}};
}

/// Raises the shield just before the first hit that `foe` would land, and holds it.
Scenario& parryFirstHit(Scenario& scenario, const Layout& layout) {
  Scenario rehearsal{layout};
  const Ticks hitAt = rehearsal.runUntil([](const journal::Entry& entry) {
    const auto* damage = std::get_if<journal::Damaged>(&entry);
    return damage != nullptr && damage->entity == "hero";
  });
  scenario.run(hitAt - 3);
  scenario.run(45, {Button::Shield});
  return scenario;
}

}  // namespace

TEST(Gift, FliesToTheHeroOnceItsFightIsWon) {
  Scenario scenario{fightForTheHorn()};
  scenario.run(20);
  EXPECT_FALSE(scenario.simulation().view().hero.abilities.rams);

  scenario.wound("skeleton", 100);
  scenario.run(180);

  EXPECT_TRUE(scenario.simulation().view().hero.abilities.rams);
  EXPECT_EQ(scenario.simulation().view().hero.newGift, "horn");
  EXPECT_THAT(scenario.hero().appearance().worn, testing::ElementsAre(Name{"horn"}));
  EXPECT_FALSE(scenario.has("prize"));
}

TEST(Gift, IsGivenAtOnceIfItsFightEndsTheLevel) {
  Scenario scenario{
      {.spawns = {spawn("hero", 5), spawn("skeleton", 12),
                  named("encounter", "fight", {5, 1},
                        R"("encounter": {"waves": [["skeleton-1"]], "finishes": true})"),
                  named("horn", "prize", {14, 4}, R"("gift": {"for": "fight"})")}}};
  scenario.run(20);
  scenario.wound("skeleton", 100);
  scenario.run(30);

  EXPECT_EQ(scenario.simulation().outcome(), Outcome::Finished);
  EXPECT_TRUE(scenario.simulation().view().hero.abilities.rams);
}

TEST(Gift, WithNoFightIsRefused) {
  const Layout layout{.spawns = {spawn("hero", 5), spawn("horn", 9)}};

  EXPECT_THAT([&] { Scenario{layout}.run(1); },
              testing::ThrowsMessage<DataError>(testing::HasSubstr("needs the fight")));
}

TEST(Horn, LetsADashBreakACrackedWallWithoutSlowing) {
  for (const bool hasHorn : {false, true}) {
    Scenario scenario{{.spawns = {spawn("hero", 5), spawn("cracked_wall", 7)},
                       .more = giving(hasHorn ? "horn" : "wings")}};
    scenario.tap({Button::Dash});
    scenario.run(20);

    EXPECT_EQ(isShut(scenario, "cracked_wall"), !hasHorn);
    EXPECT_NEAR(scenario.hero().position().x, hasHorn ? 9 : 6.15F, 0.1F);
  }
}

TEST(Horn, LetsADashBreakAShield) {
  for (const bool hasHorn : {false, true}) {
    Scenario scenario{
        {.spawns = {spawn("hero", 5), spawn("shield_bearer", 7.5F, 1, R"("facing": "left")")},
         .more = giving(hasHorn ? "horn" : "wings")}};
    scenario.tap({Button::Dash});
    scenario.run(12);

    EXPECT_EQ(scenario.count(defence("broken")), hasHorn ? 1 : 0);
  }
}

TEST(CrackedWall, IsBrokenByTheChargeThatItDazes) {
  Scenario scenario{{.spawns = {spawn("hero", 12), spawn("cracked_wall", 10.5F),
                                spawn("minotaur", 19, 1, R"("facing": "left")")},
                     .settings = {.invulnerable = true}}};
  scenario.runUntil(strikeOf("charge"));
  scenario.teleport("hero", {30, 1});
  scenario.run(70);

  EXPECT_FALSE(isShut(scenario, "cracked_wall"));
}

TEST(CrackedWall, HidesTheHeroFromACentaurButNotFromAMinotaur) {
  for (const char* foe : {"centaur", "minotaur"}) {
    Scenario scenario{{.spawns = {spawn("hero", 12), spawn("cracked_wall", 14),
                                  named(foe, "foe", {19, 1}, R"("movement": {"walk": 0})",
                                        R"("facing": "left")")}}};
    scenario.run(150);

    EXPECT_EQ(isShut(scenario, "cracked_wall"), std::string_view{foe} == "centaur");
  }
}

TEST(Mirror, SendsAParriedArrowOrBeamBackAtWhoeverSentIt) {
  for (const char* foe : {"ranged_skeleton", "cyclops"}) {
    for (const bool hasMirror : {false, true}) {
      const Layout layout{.spawns = {spawn("hero", 5), spawn(foe, 10, 1, R"("facing": "left")")},
                          .more = giving(hasMirror ? "mirror" : "wings")};
      Scenario scenario{layout};
      parryFirstHit(scenario, layout);

      EXPECT_EQ(scenario.count(defence("parried")), 1) << foe;
      EXPECT_EQ(scenario.count(damageBy("reflection")), hasMirror ? 1 : 0) << foe;
    }
  }
}

TEST(Wings, SlowAFallWhileJumpIsHeld) {
  Scenario scenario{
      {.map = hall(60, 40), .spawns = {spawn("hero", 5, 35)}, .more = giving("wings")}};
  scenario.run(20);
  scenario.run(40, {Button::Jump});
  EXPECT_NEAR(scenario.hero().appearance().velocity.y, -3, 0.01F);

  scenario.run(20);

  EXPECT_LT(scenario.hero().appearance().velocity.y, -15);
}

TEST(Wings, RideAnUpdraughtToItsTopWhichLiftsNobodyElse) {
  for (const bool hasWings : {false, true}) {
    Scenario scenario{{.map = hall(60, 20),
                       .spawns = {spawn("hero", 5), spawn("updraught", 5)},
                       .more = giving(hasWings ? "wings" : "horn")}};
    scenario.run(300, {Button::Jump});

    EXPECT_NEAR(scenario.hero().position().y, hasWings ? 11 : 1, 1.2F);
  }
}

TEST(Wares, TheThornedBossWoundsASwordsmanWhoIsParried) {
  const Layout layout{.spawns = {spawn("hero", 5), spawn("skeleton", 7, 1, R"("facing": "left")")},
                      .more = giving("thorn_boss")};
  Scenario scenario{layout};

  EXPECT_EQ(parryFirstHit(scenario, layout).healthOf("skeleton"), 10);
}

TEST(Wares, TheSarissaReachesWhatTheSpearDoesNot) {
  for (const char* item : {"sarissa", "heart"}) {
    Scenario scenario{{.spawns = {spawn("hero", 5), spawn("urn", 7.8F)}, .more = giving(item)}};
    scenario.tap({Button::Attack});
    const View view = scenario.simulation().view();
    const float shownLength = view.find(view.hero.id)->appearance.thrustLength;
    scenario.run(20);

    const bool isLong = std::string_view{item} == "sarissa";
    EXPECT_EQ(scenario.has("urn"), !isLong);
    EXPECT_FLOAT_EQ(shownLength, isLong ? 1.3F : 1.0F);
  }
}

TEST(Wares, ThePeltSendsAWaveWithTheThirdThrustAlone) {
  Scenario scenario{{.spawns = {spawn("hero", 5), spawn("urn", 11)}, .more = giving("lion_pelt")}};
  for (int thrust = 0; thrust < 3; ++thrust) {
    scenario.tap({Button::Attack});
    scenario.run(17);
    EXPECT_TRUE(scenario.has("urn"));
  }
  scenario.run(30);

  EXPECT_EQ(scenario.count(damageBy("wave")), 1);
}

TEST(Wares, OneFireJavelinFellsASkeleton) {
  Scenario scenario{
      {.spawns = {spawn("hero", 5), spawn("skeleton", 11)}, .more = giving("fire_javelins")}};
  scenario.tap({Button::Special});
  scenario.runUntil(damageBy("javelin"), {}, 40);

  EXPECT_EQ(scenario.healthOf("skeleton"), 0);
}

}  // namespace anabasis
