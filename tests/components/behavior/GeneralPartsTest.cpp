#include <gmock/gmock.h>

#include "components/behavior/LeafEvents.hpp"
#include "components/behavior/MemoryComponent.hpp"
#include "support/Faulty.hpp"
#include "support/Mod.hpp"
#include "world/inspection/CreatureReport.hpp"
#include "world/inspection/Explanation.hpp"

namespace anabasis {
namespace {

/// A skeleton called "it" with no tasks but those in these changes, and an invulnerable hero at x
/// = 20.
Layout skeletonAt(float x, const std::string& changes) {
  static const Mod mod{
      {{"creatures/mindless.json", R"({"format": 1, "inherits": "skeleton", "tasks": null})"}}};
  Layout layout = mod.hallWith(
      {spawn("hero", 20), spawn("mindless", x, 1, R"("id": "it", "with": {)" + changes + "}")});
  layout.settings.invulnerable = true;
  return layout;
}

std::string withTree(const std::string& tree) {
  return R"("tasks": [{"type": "behaviorTree", "tree": )" + tree + "}]";
}

float tilesFromHero(const Scenario& scenario) {
  return scenario.entity("it").position().x - scenario.hero().position().x;
}

TEST(CooldownNode, CountsFromTheEndOfItsChild) {
  Scenario scenario{skeletonAt(
      25, withTree(R"({"cooldown": {"time": 2, "child": {"gesture": {"time": 0.5}}}})"))};
  scenario.run(200);

  EXPECT_THAT(scenario.ticksOf(leafStarted("gesture")), testing::ElementsAre(0, 150));
  EXPECT_EQ(inspection::explain(scenario.entity("it")),
            "Finds nothing to run in its tree; its cooldown has 1.7 s left");
}

TEST(Memory, IsWrittenTestedShownAndHashed) {
  const Layout layout = skeletonAt(
      25, R"("memory": {"done": false, "count": 0, "limit": 3}, )" + withTree(R"({"selector": [
      {"sequence": [{"condition": {"componentPresent": "Memory", "values": ["F count < limit"]}},
                    {"set": {"values": ["count += 1"]}}]},
      {"set": {"values": ["done = true"]}}]})"));
  Scenario scenario{layout};
  scenario.run(10);

  const auto state =
      inspection::inspect(scenario.simulation(), scenario.entity("it").id()).value().state;
  ASSERT_EQ(state.size(), 3U);
  EXPECT_EQ(state[0].value + " " + state[1].value, "3 true");

  const std::uint64_t before = scenario.simulation().hash();
  scenario.entity("it").get<MemoryComponent>().apply("count", {.operand = 7});
  EXPECT_NE(scenario.simulation().hash(), before);
}

TEST(TreeReport, SaysWhatEachCooldownSetAndAttackIsAbout) {
  Scenario scenario{
      skeletonAt(25, R"("memory": {"done": false, "count": 0}, )" + withTree(R"({"sequence": [
      {"set": {"values": ["count -= 2", "done = true"]}},
      {"cooldown": {"time": 2.5, "child": {"attack": {"name": "sword"}}}}]})"))};
  scenario.run(1);

  const inspection::TreeReport tree = inspection::inspectTree(scenario.entity("it")).value();
  std::vector<std::string> details(tree.nodes.size());
  std::ranges::transform(tree.nodes, details.begin(), &inspection::NodeReport::detail);
  EXPECT_THAT(details, testing::ElementsAre("", "count -= 2, done = true", "2.5 s", "sword"));
}

TEST(Memory, AMisspeltOrMistypedOneIsRefused) {
  const auto faultWith = [](const std::string& write) {
    return faultOf([&] {
      Scenario{skeletonAt(25, R"("memory": {"volleys": 0}, )" +
                                  withTree(R"({"set": {"values": [")" + write + R"("]}})"))};
    });
  };

  EXPECT_THAT(faultWith("voleys += 1"), testing::HasSubstr(R"("volleys")"));
  EXPECT_THAT(faultWith("volleys = true"), testing::HasSubstr(R"("volleys" is a number)"));
  EXPECT_EQ(faultWith("volleys -= 2"), "accepted");
}

TEST(When, KeepsATaskOutUntilItHoldsAndSaysWhy) {
  Scenario scenario{skeletonAt(
      28, R"("tasks": [{"type": "platformWander", "radius": 0}, {"type": "chase", "when": [
      {"componentPresent": "attacks", "componentAbsent": "planner"},
      {"componentPresent": "Target", "values": ["V isShielding = true"]}]}])")};
  scenario.run(5);
  EXPECT_EQ(inspection::explain(scenario.entity("it")),
            R"(Wandering; cannot chase: the test "isShielding = true" fails (it read false))");

  scenario.run(3, {Button::Shield});
  EXPECT_EQ(scenario.taskOf("it"), "chase");
}

TEST(When, CanAskForAnyPart) {
  for (const auto& [test, applies] : {std::pair{R"("componentPresent": "tokens")", true},
                                      {R"("componentPresent": "navigation")", false},
                                      {R"("componentAbsent": "movement")", false},
                                      {R"("componentAbsent": "shield")", true}}) {
    Scenario scenario{
        skeletonAt(28, std::string{R"("tasks": [{"type": "chase", "when": {)"} + test + "}}]")};
    scenario.run(2);
    EXPECT_EQ(scenario.taskOf("it"), applies ? "chase" : "") << test;
  }
}

TEST(KeepRange, EndsInItsBandFromEitherSideOfIt) {
  for (const float start : {21.5F, 29.5F}) {
    Scenario scenario{skeletonAt(start, R"("tasks": [{"type": "keepRange", "from": 5, "to": 7}])")};
    scenario.run(3 * ticksPerSecond);

    EXPECT_NEAR(tilesFromHero(scenario), 6.0F, 0.6F) << start;
    EXPECT_EQ(scenario.count(leafStarted("keepRange")), 1);
  }
}

TEST(LeapMove, LandsAtItsDistanceOnTheSideThatItIsTold) {
  for (const auto& [keys, offset] : {std::pair{R"("side": "near")", 6.0F},
                                     {R"("side": "over")", -6.0F},
                                     {R"("side": "over", "blink": true)", -6.0F}}) {
    Scenario scenario{skeletonAt(
        22,
        std::string{R"("tasks": [{"type": "leap", "distance": 6, "cooldown": 9, )"} + keys + "}]")};
    scenario.runUntil(leafChange("leap", "succeeded"));

    EXPECT_NEAR(tilesFromHero(scenario), offset, 0.1F) << keys;
    EXPECT_NEAR(scenario.entity("it").position().y, 1.0F, 0.05F);
    EXPECT_EQ(scenario.entity("it").facing(), facingOf(-offset, Facing::Left));
  }
}

TEST(LeapMove, NeverCrossesAShutGate) {
  for (const char* blinks : {"false", "true"}) {
    Layout layout = skeletonAt(
        22, std::string{R"("tasks": [{"type": "leap", "distance": 6, "side": "over", "blink": )"} +
                blinks + "}]");
    layout.spawns.push_back(
        spawn("gate", 17.5F, 1, R"("with": {"size": [1, 13], "gate": {"shut": true}})"));
    Scenario scenario{layout};
    scenario.run(ticksPerSecond);

    EXPECT_EQ(scenario.count(leafStarted("leap")), 0) << blinks;
  }
}

TEST(LeapMove, GoesUpOntoAPerch) {
  Layout layout =
      skeletonAt(22, R"("tasks": [{"type": "leap", "distance": 8, "onto": "perch", "height": 1}])");
  layout.map[9].replace(26, 4, "====");
  layout.spawns.push_back(spawn("perch", 28, 5));
  Scenario scenario{layout};
  scenario.run(3 * ticksPerSecond);

  EXPECT_LT(distance(scenario.entity("it").position(), {28, 5}), 0.1F);
}

TEST(SummonMove, WakesStatuesKeepsToItsLimitAndTakesItsAlliesWithIt) {
  Layout layout =
      skeletonAt(25, R"("tasks": [{"type": "summon", "kind": "harpy", "count": 2, "time": 0.2}])");
  for (const float x : {28.0F, 30.0F, 40.0F}) {
    layout.spawns.push_back(spawn("harpy", x, 1, R"("reserve": true, "statue": true)"));
  }
  Scenario scenario{layout};
  EXPECT_TRUE(scenario.entity("harpy-1/statue").appearance().petrified);
  scenario.run(ticksPerSecond);
  EXPECT_TRUE(scenario.has("harpy-1") && scenario.has("harpy-2") && scenario.has("harpy-3/statue"));
  EXPECT_FALSE(scenario.has("harpy-1/statue") || scenario.has("harpy-3"));

  scenario.wound("harpy-1", 1000);
  scenario.run(ticksPerSecond);
  EXPECT_TRUE(scenario.has("harpy-3"));

  scenario.wound("it", 1000);
  scenario.run(ticksPerSecond);
  EXPECT_FALSE(scenario.has("harpy-2") || scenario.has("harpy-3"));
}

TEST(PlannerFromData, GetsANewFactAndANewActionFromAContentFolder) {
  const Mod mod{{{"creatures/herald.json", R"({"format": 1, "inherits": "bronze_boar",
      "memory": {"roars": 0},
      "planner": {
        "facts": {"heroIsNear": {"componentPresent": "Sight", "values": ["V distance < 6"]}},
        "actions": [
          {"name": "Near", "then": ["heroIsNear = true"], "do": {"type": "approach", "until": ["heroIsNear == true"]}},
          {"name": "Roar", "when": ["heroIsNear == true"], "then": ["roars += 1"], "do": {"type": "gesture", "time": 0.3}},
          {"name": "Gloat", "when": ["roars >= 2"], "then": ["playerIsAlive = false"], "do": {"type": "tree", "tree": {"stand": {}}}}]}})"}}};
  Scenario scenario{mod.hallWith({spawn("hero", 20), spawn("herald", 35)})};
  scenario.runUntil(leafStarted("Gloat"));

  EXPECT_THAT(scenario.all<journal::PlanMade>().front().actions,
              testing::ElementsAre(Name{"Near"}, Name{"Roar"}, Name{"Roar"}, Name{"Gloat"}));
  EXPECT_EQ(scenario.count(leafChange("Roar", "succeeded")), 2);
  EXPECT_EQ(scenario.entity("herald").get<MemoryComponent>().find("roars")->value, 2);
}

TEST(Automaton, TakesAMedikitThatItPassesOnlyIfItIsWounded) {
  for (const int wound : {0, 10}) {
    Scenario scenario{
        Layout{.spawns = {spawn("hero", 10), spawn("medikit", 20), spawn("bronze_boar", 26)}}};
    scenario.wound("bronze_boar", wound);
    scenario.run(2 * ticksPerSecond);

    EXPECT_EQ(scenario.has("medikit"), wound == 0);
    EXPECT_EQ(scenario.healthOf("bronze_boar"), 50);
  }
}

TEST(PlannerFromData, PlansRoundAMoveThatCannotStart) {
  Scenario scenario{Layout{
      .spawns = {spawn("hero", 20), spawn("bronze_boar", 26, 1, R"("with": {"planner": {"actions": [
      {"name": "Call", "cost": 1, "then": ["playerIsAlive = false"], "do": {"type": "summon"}},
      {"name": "Wave", "cost": 2, "then": ["playerIsAlive = false"], "do": {"type": "gesture", "time": 0.5}}]}})")}}};
  scenario.run(4 * ticksPerSecond);

  EXPECT_LE(scenario.count(leafStarted("Call")), 4);
  EXPECT_GE(scenario.count(leafChange("Wave", "succeeded")), 3);
}

TEST(LeapMove, KeepsWithinItsChain) {
  Scenario scenario{skeletonAt(
      22, R"("chain": {"ring": [0, 0], "length": 2}, "tasks": [{"type": "leap", "distance": 7}])")};
  scenario.run(ticksPerSecond);

  EXPECT_EQ(scenario.count(leafStarted("leap")), 0);
}

TEST(AttackMove, WaitsForThePhaseInWhichItsEventIsAnswered) {
  Scenario scenario{
      skeletonAt(26, R"("boss": {"phasesAt": [0.5]}, "tasks": [{"type": "attack", "event": "fire"}],
      "attacks": {"fire": {"type": "lob", "range": 9, "phases": [{"event": "off"}, {"event": "fire"}]}})")};
  scenario.run(2 * ticksPerSecond);
  EXPECT_EQ(scenario.count(windupOf("fire")), 0);

  scenario.wound("it", 20);
  scenario.run(ticksPerSecond);
  EXPECT_EQ(scenario.count(windupOf("fire")), 1);
}

}  // namespace
}  // namespace anabasis
