#include <algorithm>
#include <span>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "world/inspection/CreatureReport.hpp"
#include "world/inspection/Geometry.hpp"
#include "world/inspection/Navigation.hpp"
#include "world/inspection/Specimens.hpp"
#include "world/inspection/TokenReport.hpp"

namespace anabasis {
namespace {

using testing::ElementsAre;

inspection::CreatureReport reportOf(Scenario& scenario, std::string_view id) {
  return inspection::inspect(scenario.simulation(), scenario.entity(id).id())
      .value_or(inspection::CreatureReport{});
}

template <class Item, class Interval>
std::vector<std::string> eachSpelt(const std::vector<Item>& items, Interval spell) {
  std::vector<std::string> lines(items.size());
  std::ranges::transform(items, lines.begin(), spell);
  return lines;
}

std::vector<std::string> treeLinesOf(Scenario& scenario) {
  return eachSpelt(reportOf(scenario, "sentry").tree.value_or(inspection::TreeReport{}).nodes,
                   [](const auto& node) {
                     std::string line = fmt::format("{} {}: {}", node.depth, node.name,
                                                    inspection::nameOf(node.result));
                     for (const inspection::TestReport& test : node.tests) {
                       line += test.holds ? fmt::format(" [{} {}]", test.read, *test.holds) : "";
                     }
                     return line;
                   });
}

}  // namespace

TEST(CreatureReport, ListsEveryTaskWithItsPriorityAndWhyItLost) {
  Scenario scenario{withSpecimens({spawn("brute", 35)})};
  scenario.runUntil(windupOf("laser"));
  scenario.run(5);
  const inspection::CreatureReport report = reportOf(scenario, "brute");

  EXPECT_THAT(
      eachSpelt(report.tasks,
                [](const auto& task) {
                  return fmt::format("{} {} {} {}", task.name.text(), task.priority, task.isRunning,
                                     task.why);
                }),
      ElementsAre("laser 13 true ", "stomp -1 false out of range (5.0 tiles away, reach 2.5)",
                  "chase 10 false outranked by laser (13)",
                  "wander 1 false outranked by laser (13)"));
  EXPECT_THAT(eachSpelt(report.attacks,
                        [](const auto& attack) {
                          return fmt::format("{} {} {}/{}", attack.name.text(),
                                             inspection::nameOf(attack.phase), attack.ticksInPhase,
                                             attack.phaseLasts);
                        }),
              ElementsAre("laser wind-up 6/30", "stomp idle 0/0"));
  EXPECT_FALSE(inspection::inspect(scenario.simulation(), scenario.hero().id()));
}

TEST(CreatureReport, AClickFindsTheNearestBodyOrNobody) {
  Scenario scenario{withSpecimens({spawn("grunt", 40), spawn("grunt", 40.4F)})};

  EXPECT_TRUE(inspection::creatureNear(scenario.simulation(), {40.3F, 2.0F}, 0.5F) ==
              scenario.entity("grunt-2").id());
  EXPECT_FALSE(inspection::creatureNear(scenario.simulation(), {43.0F, 2.0F}, 0.5F));
}

TEST(TreeReport, ShowsThisTicksResultsAndWhatItsConditionsReadThen) {
  Scenario scenario{withSpecimens({spawn("sentry", 35, 1, R"("with": {"sight": {"view": 10}})")})};
  scenario.run(1);
  scenario.wound("sentry", 20);

  EXPECT_THAT(
      treeLinesOf(scenario),
      ElementsAre("0 dynamic: running", "1 guard: test failed [30 true] [30 false]",
                  "2 lookAround: ", "1 guard: running [5 and 10 true]", "2 dynamic: running",
                  "3 attack: could not start", "3 chase: running", "1 sleep: "));
  scenario.run(1);
  EXPECT_THAT(treeLinesOf(scenario),
              ElementsAre("0 dynamic: running", "1 guard: running [30 true] [10 true] [30 true]",
                          "2 lookAround: running", "1 guard: stopped", "2 dynamic: stopped",
                          "3 attack: ", "3 chase: stopped", "1 sleep: "));
  for (int tick = 0; tick < 600; ++tick) {
    scenario.run(1);
    ASSERT_EQ(treeLinesOf(scenario).at(6), "3 chase: ")
        << "an old result came back on tick " << tick;
  }
}

TEST(TreeReport, ANodeKeepsItsLastResultAndItsAgeAndAnAttackHasItsName) {
  Scenario scenario{withSpecimens({spawn("sentry", 35, 1, R"("with": {"sight": {"view": 10}})")})};
  const auto node = [&](std::size_t index) {
    return reportOf(scenario, "sentry").tree.value_or(inspection::TreeReport{}).nodes.at(index);
  };
  scenario.run(1);
  EXPECT_EQ(node(2).lastResult, NodeResult::NotTicked);
  scenario.wound("sentry", 20);
  scenario.run(31);

  EXPECT_EQ(node(5).detail, "jab");
  EXPECT_EQ(node(5).lastResult, NodeResult::CouldNotStart);
  EXPECT_EQ(node(5).age, 31);
  EXPECT_EQ(node(6).lastResult, NodeResult::Stopped);
  EXPECT_EQ(node(6).age, 30);
  EXPECT_EQ(node(0).age, 0);

  // The tree's own count of ticks has sixteen bits.
  scenario.run(1 << 16);
  EXPECT_EQ(node(6).result, NodeResult::NotTicked);
  EXPECT_EQ(node(6).lastResult, NodeResult::Stopped);
  EXPECT_EQ(node(6).age, 30 + (1 << 16));
}

TEST(PlanReport, SaysWhyEachActionOutsideThePlanWasRuledOut) {
  Scenario scenario{withSpecimens({spawn("golem", 36)})};
  scenario.run(1);
  const inspection::PlanReport plan =
      reportOf(scenario, "golem").plan.value_or(inspection::PlanReport{});

  EXPECT_THAT(plan.steps, ElementsAre(Name{"Rush"}, Name{"Punch"}));
  EXPECT_EQ(plan.cost, 5.0);
  EXPECT_EQ(plan.goal, "playerIsAlive == false");
  EXPECT_THAT(eachSpelt(plan.facts,
                        [](const auto& fact) {
                          return fmt::format("{}={}", fact.name.text(), fact.value);
                        }),
              testing::IsSupersetOf({"battery=0", "isInMeleeRange=false", "canReachPlayer=true"}));
  EXPECT_THAT(
      eachSpelt(plan.actions, [](const auto& action) { return action.why; }),
      ElementsAre(R"(it needs "battery > 1", which no action can bring about)",
                  "step 1 of the plan", "step 2 of the plan", "the cheapest plan with it costs 9"));
}

TEST(TokenReport, ShowsHoldersWaitersThievesAndCooling) {
  Scenario scenario{withSpecimens({spawn("grunt", 29), spawn("brute", 32)}, 1)};
  const auto melee = [&] {
    const std::vector<inspection::PoolReport> pools =
        inspection::inspectTokens(scenario.simulation()).pools;
    return *std::ranges::find(pools, Name{"AIToken.Attack.Melee"}, &inspection::PoolReport::tag);
  };
  const auto spell = [](const inspection::HolderReport& holder) {
    return fmt::format("{} priority {} for {}", holder.label.text(), holder.priority, holder.ticks);
  };
  scenario.run(10);
  EXPECT_EQ(melee().acquireCondition, "inFairZone and (distance 2.2 or recentlyHurt 2)");
  EXPECT_EQ(spell(melee().tokens.at(0).holder.value_or(inspection::HolderReport{})),
            "grunt-1 priority 1 for 10");
  EXPECT_THAT(eachSpelt(melee().waiters, spell), ElementsAre("brute-1 priority 3 for 10"));

  scenario.wound("brute", 1);
  scenario.run(1);
  EXPECT_EQ(melee().thefts.at(0).thief, Name{"brute-1"});
  EXPECT_EQ(melee().thefts.at(0).victim, Name{"grunt-1"});

  scenario.runUntil(tokenChange("released"));
  EXPECT_EQ(melee().tokens.at(0).state, AIToken::State::Cooling);
  EXPECT_EQ(melee().tokens.at(0).ticksLeft, ticksPerSecond - 1);
}

TEST(Geometry, HasRangesRaysAndTheAreaOfAnAttack) {
  Layout layout = withSpecimens({spawn("grunt", 31.5F), spawn("grunt", 24), spawn("grunt", 55)});
  layout.map[11][26] = layout.map[12][26] = '#';
  Scenario scenario{layout};
  scenario.runUntil(windupOf("sword"));
  const inspection::Geometry shapes =
      inspection::geometry(scenario.simulation(), {{20, 0}, {40, 9}});

  ASSERT_EQ(shapes.creatures.size(), 2U);
  EXPECT_THAT(eachSpelt(shapes.creatures[0].ranges,
                        [](const auto& range) {
                          return fmt::format("{} {:g}", range.name.text(), range.radius);
                        }),
              ElementsAre("sword 2", "view 10", "giveUp 12"));
  const auto hitOf = [](const std::optional<inspection::Ray>& ray) {
    return ray.value_or(inspection::Ray{}).hit.value_or(Vec2{-1, -1});
  };
  EXPECT_EQ(hitOf(shapes.creatures[0].sight).x, -1.0F);
  EXPECT_NEAR(hitOf(shapes.creatures[1].sight).x, 26.0F, 1e-3F);
  EXPECT_NEAR(hitOf(shapes.creatures[0].ledgeRay).y, 1.0F, 1e-3F);
  EXPECT_NEAR(shapes.attackAreas.at(0).shape.from.x, 29.5F, 1e-3F);
  EXPECT_EQ(shapes.hurtBoxes.size(), 3U);
  EXPECT_TRUE(shapes.tokenLines.at(0).isLocked);
}

TEST(Geometry, ShowsTheSpearOnlyWhileItCanHit) {
  Scenario scenario{withSpecimens({spawn("grunt", 31.5F)})};
  const auto hitBoxes = [&] {
    return inspection::geometry(scenario.simulation(), {{20, 0}, {40, 9}}).hitBoxes;
  };
  EXPECT_TRUE(hitBoxes().empty());
  scenario.runUntil(damageBy("spear"), {Button::Attack});

  EXPECT_TRUE(hitBoxes().at(0).box.overlaps(scenario.entity("grunt").bounds()));
}

TEST(Geometry, ARouteLeadsOverAWallAlongALinkOfTheGraph) {
  Layout layout = withSpecimens({spawn("golem", 40)});
  layout.map[11][35] = layout.map[12][35] = '#';
  Scenario scenario{layout};
  scenario.run(2);
  const Box everywhere = scenario.simulation().level().map.bounds();
  const std::vector<Vec2> route =
      inspection::geometry(scenario.simulation(), everywhere).creatures.at(0).route;
  const inspection::GraphShape graph =
      inspection::navigationGraph(scenario.simulation(), {}, everywhere);

  ASSERT_GT(route.size(), 4U);
  EXPECT_EQ(route.front().x, scenario.entity("golem").position().x);
  EXPECT_NEAR(route.back().x, 30.0F, 1e-3F);
  EXPECT_GT(std::ranges::max(route, {}, &Vec2::y).y, 3.0F);
  EXPECT_TRUE(std::ranges::any_of(graph.links, [&](const inspection::LinkShape& link) {
    return link.kind == LinkKind::Jump &&
           std::ranges::equal(link.points, std::span{route}.subspan(1).first(
                                               std::min(link.points.size(), route.size() - 1)));
  }));
}

}  // namespace anabasis
