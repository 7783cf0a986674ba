#include <gmock/gmock.h>

#include "world/inspection/Explanation.hpp"
#include "world/inspection/Specimens.hpp"
#include "world/trace/Trace.hpp"

namespace anabasis {
namespace {

std::string whyOf(const Scenario& scenario, std::string_view id) {
  return inspection::explain(scenario.entity(id));
}

std::string whyAfterOneTick(const Layout& layout, std::string_view id) {
  Scenario scenario{layout};
  scenario.run(1);
  return whyOf(scenario, id);
}

Layout walledAt(std::size_t column, Layout layout) {
  for (std::string& row : layout.map) {
    row[column] = '#';
  }
  return layout;
}

}  // namespace

TEST(Explanation, BeforeTheFirstTickNothingIsChosen) {
  EXPECT_EQ(whyOf(Scenario{withSpecimens({spawn("grunt", 35)})}, "grunt"),
            "Has not chosen a task yet");
}

TEST(Explanation, OutOfRangeGivesTheDistanceAndTheRangeOfTheNextTaskUp) {
  EXPECT_EQ(whyAfterOneTick(withSpecimens({spawn("grunt", 35)}), "grunt"),
            "Chasing the hero; cannot use its sword: out of range (5.0 tiles away, reach 2)");
  EXPECT_EQ(whyAfterOneTick(withSpecimens({spawn("grunt", 45)}), "grunt"),
            "Wandering; cannot chase: out of range (15.0 tiles away, reach 10)");
}

TEST(Explanation, NoLineOfSightHoldsBackAChaseAndAnAttack) {
  EXPECT_EQ(whyAfterOneTick(walledAt(33, withSpecimens({spawn("grunt", 35)})), "grunt"),
            "Wandering; cannot chase: no line of sight to the hero");
  EXPECT_EQ(whyAfterOneTick(walledAt(33, withSpecimens({spawn("brute", 35)})), "brute"),
            "Wants to fire its laser; no line of sight to the hero");
}

TEST(Explanation, FollowsAnAttackThroughItsPhasesIntoItsCooldown) {
  Scenario scenario{withSpecimens({spawn("grunt", 31)})};
  scenario.run(1);
  EXPECT_EQ(whyOf(scenario, "grunt"),
            "Squaring up to use its sword; holds AIToken.Attack.Melee, which is not yet locked");
  scenario.runUntil(windupOf("sword"));
  EXPECT_EQ(whyOf(scenario, "grunt"), "Winding up to use its sword; strikes in 0.5 s");
  scenario.runUntil(strikeOf("sword"));
  EXPECT_EQ(whyOf(scenario, "grunt"), "Striking with its sword");
  scenario.runUntil(attackEnded("sword"));
  EXPECT_EQ(whyOf(scenario, "grunt"), "Has just ended an attack");
  scenario.run(ticksPerSecond / 2);
  EXPECT_EQ(whyOf(scenario, "grunt"), "Wants to use its sword; cooling down for 1.5 s");
}

TEST(Explanation, AnEmptyPoolNamesItsHolders) {
  EXPECT_EQ(
      whyAfterOneTick(withSpecimens({spawn("grunt", 29), spawn("grunt", 31), spawn("brute", 32)}),
                      "brute"),
      "Wants to stomp; waiting for AIToken.Attack.Melee, held by grunt-1 and grunt-2");
  EXPECT_EQ(whyAfterOneTick(withSpecimens({spawn("brute", 32)}, 0), "brute"),
            "Wants to stomp; waiting for AIToken.Attack.Melee, of which there are none");
}

TEST(Explanation, AChargeThatGetsNoTokenSaysSoThoughItsTaskDoesNotRun) {
  Scenario scenario{withSpecimens({spawn("bull", 22), spawn("bull", 38)})};
  scenario.run(1);

  EXPECT_EQ(whyOf(scenario, "bull-2"),
            "Chasing the hero; cannot charge: waiting for AIToken.Attack.Charge, held by bull-1");
}

TEST(Explanation, ACoolingTokenSaysHowLongItWillTake) {
  Scenario scenario{withSpecimens({spawn("grunt", 29), spawn("grunt", 31)}, 1)};
  scenario.runUntil(tokenChange("released"));
  scenario.run(toTicks(0.4F));

  EXPECT_EQ(whyOf(scenario, "grunt-2"),
            "Wants to use its sword; waiting for AIToken.Attack.Melee, which is cooling for 0.6 s");
}

TEST(Explanation, AFailedTokenConditionIsNamedWithoutThePartsThatHeld) {
  EXPECT_EQ(
      whyAfterOneTick(withSpecimens({spawn("brute", 32.4F)}), "brute"),
      R"(Wants to stomp; it fails the condition "distance 2.2 or recentlyHurt 2" of AIToken.Attack.Melee)");
}

TEST(Explanation, ATheftNamesTheThiefFromTheTickOnWhichItHappens) {
  Scenario scenario{withSpecimens({spawn("grunt", 29), spawn("brute", 32)}, 1)};
  scenario.run(1);
  scenario.wound("brute", 1);
  scenario.runUntil(tokenChange("stolen"));
  const std::string robbed =
      "Wants to use its sword; its AIToken.Attack.Melee was stolen by brute-1";

  EXPECT_EQ(whyOf(scenario, "grunt"), robbed);
  scenario.run(ticksPerSecond / 2);
  EXPECT_EQ(whyOf(scenario, "grunt"), robbed);
  scenario.run(ticksPerSecond / 2 + 1);
  EXPECT_EQ(whyOf(scenario, "grunt"),
            "Wants to use its sword; waiting for AIToken.Attack.Melee, held by brute-1");
}

TEST(Explanation, AnOutrankedAttackNamesTheWinnerAndBothPriorities) {
  EXPECT_EQ(whyAfterOneTick(withSpecimens({spawn("zealot", 31.5F)}), "zealot"),
            "Chasing the hero; melee (15) is outranked by chase (20)");

  Scenario scenario{withSpecimens({spawn("brute", 32)})};
  scenario.runUntil(attackEnded("stomp"));
  scenario.run(ticksPerSecond);
  EXPECT_EQ(whyOf(scenario, "brute"),
            "Wants to stomp; cooling down for 1.0 s, and laser (13) is outranked by stomp (15)");
}

TEST(Explanation, NoPlanNamesThePreconditionThatNothingBringsAbout) {
  EXPECT_EQ(
      whyAfterOneTick(withSpecimens({spawn("husk", 36)}), "husk"),
      R"(Chasing the hero; no plan reaches "playerIsAlive == false", because Zap needs "battery > 1", which no possible action brings about)");
  EXPECT_EQ(whyAfterOneTick(withSpecimens({spawn("golem", 36)}), "golem"),
            "Following its plan (Rush, then Punch)");
}

TEST(Explanation, ATreeNamesItsLeafAndTheLastThingThatFailedBeforeIt) {
  EXPECT_EQ(
      whyAfterOneTick(withSpecimens({spawn("sentry", 45, 1, R"("with": {"sight": {"view": 10}})")}),
                      "sentry"),
      R"x(Running sleep in its tree; the guard "distance < view" fails (it read 15 and 10))x");
  EXPECT_EQ(
      whyAfterOneTick(withSpecimens({spawn("sentry", 35)}), "sentry"),
      "Running chase in its tree; cannot use its jab: out of range (5.0 tiles away, reach 2)");
}

TEST(Explanation, AChaserSaysWhatStopsItsFeet) {
  Layout layout = withSpecimens({spawn("grunt", 37)});
  layout.map.back().replace(33, 2, "..");
  Scenario scenario{layout};
  scenario.run(2 * ticksPerSecond);

  EXPECT_THAT(
      whyOf(scenario, "grunt"),
      testing::StartsWith("Chasing the hero, but stopped at a ledge; cannot use its sword"));
}

TEST(Explanation, TheTraceGivesItOnlyWhenAskedAndOnlyForThoseWithTasks) {
  Scenario scenario{withSpecimens({spawn("husk", 36)})};
  scenario.run(1);
  const std::string explained = trace::states(scenario.simulation(), 0, true);

  EXPECT_THAT(explained,
              testing::HasSubstr(
                  R"(,"why":"Chasing the hero; no plan reaches \"playerIsAlive == false\")"));
  EXPECT_EQ(explained.find("why"), explained.rfind("why"));
  EXPECT_THAT(trace::states(scenario.simulation()), testing::Not(testing::HasSubstr("why")));
}

}  // namespace anabasis
