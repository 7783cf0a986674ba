#include <gmock/gmock.h>

#include "components/health/HealthComponent.hpp"
#include "support/Scenario.hpp"

namespace anabasis {
namespace {

/// Something 0.8 wide and 1.1 high that takes any number of hits and never moves.
std::string practiceTarget(float x, float y = 1.0F) {
  return spawn("urn", x, y, R"("with": {"health": 1000})");
}

std::vector<int> amountsDealt(const Scenario& scenario) {
  std::vector<int> amounts;
  for (const auto& damage : scenario.all<journal::Damaged>()) {
    amounts.push_back(damage.amount);
  }
  return amounts;
}

HitResult swingAtHero(const Scenario& scenario, Facing travelling) {
  return scenario.hero().get<HealthComponent>().receive({"foe", "sword", 10, travelling, 8.0F});
}

}  // namespace

TEST(HeroSpear, ChainsTenTenFifteenAndStartsOverAfterAPause) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 10), practiceTarget(11.5F)}}};

  for (const Ticks pause : {18, 18, 30, 60, 18}) {
    scenario.tap({Button::Attack});
    scenario.run(pause);
  }

  EXPECT_THAT(amountsDealt(scenario), testing::ElementsAre(10, 10, 15, 10, 10));
}

TEST(HeroSpear, DoesNotRepeatWhileTheKeyIsHeld) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 10), practiceTarget(11.5F)}}};

  scenario.run(120, {Button::Attack});

  EXPECT_THAT(amountsDealt(scenario), testing::ElementsAre(10));
}

TEST(HeroSpear, ReachesTwoTilesForwardsAndNotBehindOrThroughAWall) {
  const auto hits = [](float offset, bool walled = false) {
    std::vector<std::string> map = hall();
    map[11][11] = map[12][11] = walled ? '#' : '.';
    Scenario scenario{
        Layout{.map = map, .spawns = {spawn("hero", 10.5F), practiceTarget(10.5F + offset)}}};
    scenario.run(20, {Button::Attack});
    return scenario.count(damageBy("spear")) == 1;
  };

  EXPECT_TRUE(hits(2.39F));
  EXPECT_FALSE(hits(2.41F));
  EXPECT_FALSE(hits(-1.0F));
  EXPECT_FALSE(hits(2.0F, true));
}

TEST(HeroSpear, ThrustsUp) {
  Scenario scenario{
      Layout{.spawns = {spawn("hero", 10), practiceTarget(10, 4), practiceTarget(11.8F)}}};

  scenario.run(20, {Button::Up, Button::Attack});

  EXPECT_EQ(scenario.healthOf("urn-1"), 990);
  EXPECT_EQ(scenario.healthOf("urn-2"), 1000);
}

TEST(HeroSpear, ADownThrustBouncesOffATargetAndOffSpikes) {
  for (const bool spikes : {false, true}) {
    Layout layout{.spawns = {spawn("hero", 10.5F, 4)}};
    if (spikes) {
      layout.map[12][10] = '^';
    } else {
      layout.spawns.push_back(practiceTarget(10.5F));
    }
    Scenario scenario{layout};
    scenario.run(8);

    scenario.run(24, {Button::Down, Button::Attack});

    EXPECT_GT(scenario.hero().position().y, 5.0F);
    EXPECT_EQ(scenario.healthOf("hero"), 100);
  }
}

TEST(HeroJavelin, HitsFromAfarUntilNoneAreLeftAndACheckpointRefillsThem) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 10), spawn("checkpoint", 13),
                                      spawn("cyclops", 27, 1, R"("with": {"tasks": null})")}}};
  scenario.teleport("hero", {17, 1});

  for (int press = 0; press < 5; ++press) {
    scenario.tap({Button::Special});
    scenario.run(40);
  }
  EXPECT_THAT(amountsDealt(scenario), testing::ElementsAre(15, 15, 15));
  EXPECT_EQ(scenario.simulation().view().hero.javelins, 0);

  scenario.run(40, {Button::Left});
  EXPECT_EQ(scenario.simulation().view().hero.javelins, 3);
}

TEST(HeroShield, ParriesForEightTicksThenBlocksAndOnlyFromTheFront) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 10)}}};

  // A swing between ticks counts as part of the next one.
  scenario.run(7, {Button::Shield});
  EXPECT_EQ(swingAtHero(scenario, Facing::Left), HitResult::Parried);
  scenario.run(1, {Button::Shield});
  EXPECT_EQ(swingAtHero(scenario, Facing::Left), HitResult::Blocked);
  EXPECT_EQ(swingAtHero(scenario, Facing::Right), HitResult::Landed);
}

TEST(HeroShield, ParriesAtMostEveryHalfSecond) {
  const auto resultOfRaisingAgainAt = [](Ticks tick) {
    Scenario scenario{Layout{.spawns = {spawn("hero", 10)}}};
    scenario.run(1, {Button::Shield});
    scenario.run(tick - 1);
    scenario.run(1, {Button::Shield});
    return swingAtHero(scenario, Facing::Left);
  };

  EXPECT_EQ(resultOfRaisingAgainAt(29), HitResult::Blocked);
  EXPECT_EQ(resultOfRaisingAgainAt(30), HitResult::Parried);
}

TEST(HeroHealth, AHitKnocksHimBackAndMakesHimSafeForEightTenthsOfASecond) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 10)}}};
  ASSERT_EQ(scenario.healthOf("hero"), 100);

  swingAtHero(scenario, Facing::Left);
  scenario.run(47);
  EXPECT_LT(scenario.hero().position().x, 9.2F);
  EXPECT_EQ(swingAtHero(scenario, Facing::Left), HitResult::Missed);

  scenario.run(1);
  EXPECT_EQ(swingAtHero(scenario, Facing::Left), HitResult::Landed);
  EXPECT_EQ(scenario.healthOf("hero"), 80);
}

TEST(Combat, TwoHitsThatKillInOneTickKillOnce) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 10), spawn("skeleton", 40)}}};

  scenario.wound("skeleton", 30);
  scenario.wound("skeleton", 30);
  scenario.run(120);

  EXPECT_EQ(scenario.all<journal::Died>().size(), 1U);
  EXPECT_EQ(std::ranges::count(scenario.simulation().scene().entities(), Name{"coin"},
                               [](const Entity* entity) { return entity->identity().kind; }),
            2);
}

TEST(Combat, EnemiesDoNotHurtEachOther) {
  Scenario scenario{
      Layout{.spawns = {spawn("hero", 10), spawn("skeleton", 12), spawn("ranged_skeleton", 16),
                        spawn("minotaur", 18), spawn("cyclops", 20)},
             .settings = {.invulnerable = true}}};

  scenario.run(60 * ticksPerSecond);

  EXPECT_GT(scenario.all<journal::AttackChanged>().size(), 60U);
  EXPECT_TRUE(scenario.all<journal::Damaged>().empty());
}

TEST(HeroSpear, OneThrustHitsWhoeverComesInThePlaceOfWhatItDestroyed) {
  Scenario scenario{
      Layout{.spawns = {spawn("hero", 10),
                        spawn("urn", 11, 1, R"("returnsAfter": 0, "with": {"drops": []})")}}};

  scenario.run(20, {Button::Attack});

  // A new urn comes on each of the six ticks for which the point is out.
  EXPECT_EQ(scenario.count(deathOf("urn-1")), 6);
}

}  // namespace anabasis
