#include <gmock/gmock.h>

#include "components/behavior/LeafEvents.hpp"
#include "components/behavior/RageComponent.hpp"
#include "components/behavior/VigilanceComponent.hpp"

namespace anabasis {
namespace {

std::string spartosFacing(float x, const std::string& side) {
  return spawn("spartos", x, 1.0F, R"("facing": ")" + side + '"');
}

Layout sentryAt(float x, const std::string& side, float hero) {
  return {.spawns = {spawn("hero", hero), spartosFacing(x, side)},
          .settings = {.invulnerable = true}};
}

bool isAlert(const Scenario& scenario, const char* id = "spartos") {
  return scenario.entity(id).get<VigilanceComponent>().isAlert();
}

float speedOver(Scenario& scenario, Ticks ticks) {
  const float from = scenario.entity("spartos").position().x;
  scenario.run(ticks);
  return std::abs(scenario.entity("spartos").position().x - from) / toSeconds(ticks);
}

class SpartosAttack : public testing::TestWithParam<std::tuple<std::string, bool>> {
 protected:
  SpartosAttack() {
    if (attack() == "frenzy") {
      scenario.wound("spartos", 35);
    }
    scenario.runUntil(windupOf(attack()));
  }

  static Name attack() { return Name{std::get<0>(GetParam())}; }
  static bool fromLeft() { return std::get<1>(GetParam()); }

  Scenario scenario{Layout{.spawns = {spawn("hero", 30), fromLeft() ? spartosFacing(25, "right")
                                                                    : spartosFacing(35, "left")}}};
};

}  // namespace

TEST(Spartos, PatrolsItsBeatAndLooksAroundAtEachEnd) {
  Scenario scenario{sentryAt(40, "right", 2)};
  for (const float end : {44.0F, 36.0F, 44.0F}) {
    scenario.runUntil(leafStarted("lookAround"));
    scenario.run(20);

    EXPECT_NEAR(scenario.entity("spartos").position().x, end, 0.15F);
    EXPECT_EQ(scenario.entity("spartos").appearance().pose.clip, "look");
  }
}

TEST(Spartos, TurnsBackAtALedgeWithinItsBeat) {
  Scenario scenario{
      Layout{.map = {"......................", "......................", "##...............###.."},
             .spawns = {spawn("hero", 1), spartosFacing(18.5F, "right")}}};
  scenario.run(900);

  EXPECT_NEAR(scenario.entity("spartos").position().y, 1.0F, 0.05F);
  EXPECT_THAT(scenario.count(leafStarted("lookAround")),
              testing::AllOf(testing::Ge(3), testing::Le(6)));
}

TEST(Spartos, NoticesAHeroInFrontOfItButNotOneWhoCreepsUpBehind) {
  Scenario before{sentryAt(30, "right", 37)};
  Scenario behind{sentryAt(30, "right", 29)};
  before.run(1);
  behind.run(120);

  EXPECT_TRUE(isAlert(before));
  EXPECT_FALSE(isAlert(behind));
}

TEST(Spartos, TurnsOnTheTickAfterItIsHit) {
  Scenario scenario{sentryAt(30, "right", 28.8F)};
  const Ticks hit = scenario.runUntil(
      [](const journal::Entry& entry) { return std::holds_alternative<journal::Damaged>(entry); },
      {Button::Attack});
  ASSERT_EQ(scenario.entity("spartos").facing(), Facing::Right);
  scenario.run(1);

  EXPECT_EQ(scenario.entity("spartos").facing(), Facing::Left);
  EXPECT_THAT(scenario.ticksOf(leafChange("patrol", "stopped")), testing::ElementsAre(hit + 1));
}

TEST(Spartos, CallsOnceAndTheAlliesWhoHearItCome) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 20), spartosFacing(25, "left"),
                                      spartosFacing(38, "right"), spartosFacing(50, "right")},
                           .settings = {.invulnerable = true}}};
  scenario.run(20);
  const Appearance calling = scenario.entity("spartos-1").appearance();
  scenario.run(400);

  EXPECT_EQ(calling.pose.clip, "call");
  EXPECT_NE(calling.speech, "");
  EXPECT_EQ(scenario.count(leafStarted("callAllies")), 1);
  EXPECT_LT(scenario.entity("spartos-2").position().x, 24.0F);
  EXPECT_FALSE(isAlert(scenario, "spartos-3"));
}

TEST(Spartos, SearchesWhereItLostTheHeroAndThenGoesBackToItsBeat) {
  Scenario scenario{sentryAt(50, "left", 43)};
  scenario.runUntil(leafStarted("chase"));
  scenario.teleport("hero", {2, 1});

  scenario.runUntil(leafChange("investigate", "succeeded"));
  EXPECT_NEAR(scenario.entity("spartos").position().x, 43.0F, 0.2F);
  scenario.runUntil(leafChange("patrol", "succeeded"));
  EXPECT_NEAR(scenario.entity("spartos").position().x, 54.0F, 0.2F);
}

TEST(Spartos, EnragesUnderFifteenHealthAndNotAtIt) {
  Scenario scenario{sentryAt(30, "right", 25)};
  scenario.wound("spartos", 30);
  scenario.run(20);
  ASSERT_EQ(scenario.count(leafStarted("springBack")), 0);

  scenario.wound("spartos", 1);
  scenario.run(20);

  EXPECT_EQ(scenario.count(leafStarted("enrage")), 1);
  EXPECT_EQ(scenario.entity("spartos").appearance().pose.clip, "enrage");
  EXPECT_TRUE(scenario.entity("spartos").appearance().provoked);
}

TEST(Spartos, EnragesAgainOnlyAfterItsRageAndItsCooldown) {
  Scenario scenario{sentryAt(30, "right", 25)};
  scenario.wound("spartos", 35);
  const Ticks first = scenario.runUntil(leafStarted("enrage"));
  scenario.run(toTicks(8.0F));
  EXPECT_FALSE(scenario.entity("spartos").get<RageComponent>().isEnraged());
  EXPECT_EQ(scenario.count(windupOf("jab")), 0);

  EXPECT_GE(scenario.runUntil(leafStarted("enrage")) - first, toTicks(8.0F + 5.0F));
  EXPECT_GT(scenario.count(windupOf("jab")), 0);
}

TEST(Spartos, RunsFasterEnraged) {
  Scenario calm{sentryAt(30, "left", 22)};
  Scenario enraged{sentryAt(30, "left", 22)};
  enraged.wound("spartos", 35);
  calm.runUntil(leafStarted("chase"));
  enraged.runUntil(leafStarted("chase"));

  EXPECT_GT(speedOver(enraged, 30), 1.5F * speedOver(calm, 30));
  EXPECT_EQ(enraged.entity("spartos").appearance().pose.clip, "rageRun");
}

TEST(Spartos, WaitsWithoutATokenLikeAnyOtherEnemy) {
  Layout layout = sentryAt(32, "left", 30);
  layout.more = R"("tokens": {"AIToken.Attack.Melee": 0})";
  Scenario scenario{layout};
  scenario.run(300);

  EXPECT_EQ(scenario.count(leafStarted("attack")), 1);
  EXPECT_EQ(scenario.count(windupOf("jab")), 0);
  EXPECT_EQ(scenario.entity("spartos").appearance().pose.clip, "threaten");
}

TEST_P(SpartosAttack, HitsAHeroWhoStandsStill) {
  scenario.runUntil(attackEnded(attack()));

  EXPECT_EQ(scenario.healthOf("hero"), attack() == "jab" ? 90 : 85);
}

TEST_P(SpartosAttack, MissesAHeroWhoStepsBackAfterAQuarterOfASecond) {
  scenario.run(15);
  scenario.runUntil(attackEnded(attack()), {fromLeft() ? Button::Right : Button::Left});

  EXPECT_EQ(scenario.count(strikeOf(attack())), 1);
  EXPECT_EQ(scenario.healthOf("hero"), 100);
}

INSTANTIATE_TEST_SUITE_P(FromBothSides, SpartosAttack,
                         testing::Combine(testing::Values("jab", "frenzy"), testing::Bool()),
                         [](const auto& test) {
                           return std::get<0>(test.param) +
                                  (std::get<1>(test.param) ? "Left" : "Right");
                         });

}  // namespace anabasis
