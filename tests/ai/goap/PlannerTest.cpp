#include <map>

#include <gtest/gtest.h>

#include "ai/goap/Planner.hpp"
#include "core/Random.hpp"

namespace anabasis {
namespace {

using Comparison = FactTest::Comparison;
using Change = FactEffect::Change;

constexpr int largestCount = 6;

/// Three booleans and two counters. Every addition is guarded, which keeps the counters from 0 to
/// largestCount and lets an exhaustive search end.
PlanningDomain randomDomain(Random& random) {
  PlanningDomain domain{{{"a"}, {"b"}, {"c"}, {"m", false}, {"n", false}}};
  const auto anyFact = [&] { return static_cast<std::size_t>(random.between(0, 4)); };
  const auto anyValue = [&](std::size_t fact) {
    return random.between(0, fact < 3 ? 1 : largestCount);
  };
  const auto anyTest = [&] {
    const std::size_t fact = anyFact();
    return FactTest{fact, static_cast<Comparison>(random.between(0, fact < 3 ? 1 : 5)),
                    anyValue(fact)};
  };
  for (int count = random.between(3, 12); count > 0; --count) {
    PlannedAction& action =
        domain.actions.emplace_back(PlannedAction{"act", random.between(0, 18) / 2.0});
    for (int tests = random.between(0, 2); tests > 0; --tests) {
      action.preconditions.push_back(anyTest());
    }
    for (std::size_t fact = 0; fact < 5; ++fact) {
      if (fact >= 3 && random.chance(0.35F)) {
        const int step = random.between(-2, 3);
        action.effects.push_back({fact, Change::Add, step});
        action.preconditions.push_back({fact, Comparison::AtLeast, -step});
        action.preconditions.push_back({fact, Comparison::AtMost, largestCount - step});
      } else if (random.chance(0.3F)) {
        action.effects.push_back({fact, Change::Set, anyValue(fact)});
      }
    }
  }
  for (int tests = random.between(1, 4); tests > 0; --tests) {
    domain.goal.push_back(anyTest());
  }
  return domain;
}

Facts after(const PlannedAction& action, Facts facts) {
  for (const FactEffect& effect : action.effects) {
    facts[effect.fact] =
        effect.change == Change::Add ? facts[effect.fact] + effect.operand : effect.operand;
  }
  return facts;
}

/// Relaxes every step from every state until nothing gets cheaper.
std::optional<double> exhaustiveCost(const PlanningDomain& domain, const Facts& start) {
  std::map<Facts, double> costs{{start, 0.0}};
  for (std::vector<Facts> changed{start}; !changed.empty();) {
    for (const Facts& state : std::exchange(changed, {})) {
      for (const PlannedAction& action : domain.actions) {
        if (!allHold(action.preconditions, state)) {
          continue;
        }
        const double cost = costs.at(state) + action.cost;
        const auto [known, isNew] = costs.emplace(after(action, state), cost);
        if (isNew || cost < known->second) {
          known->second = cost;
          changed.push_back(known->first);
        }
      }
    }
  }
  std::optional<double> cheapest;
  for (const auto& [state, cost] : costs) {
    if (allHold(domain.goal, state)) {
      cheapest = std::min(cheapest.value_or(cost), cost);
    }
  }
  return cheapest;
}

PlanResult planOnce(const PlanningDomain& domain, const Facts& start, int budget = 1000) {
  return Planner{std::make_shared<PlanningDomain>(domain), budget}.plan(start);
}

}  // namespace

TEST(Planner, CostsExactlyWhatAnExhaustiveSearchDoesOnRandomProblems) {
  Random random{2026};
  int longPlans = 0;
  int impossible = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    const auto domain = std::make_shared<PlanningDomain>(randomDomain(random));
    Planner planner{domain, 10'000};
    for (int reuse = 0; reuse < 2; ++reuse) {
      Facts state{random.between(0, 1), random.between(0, 1), random.between(0, 1),
                  random.between(0, largestCount), random.between(0, largestCount)};
      const std::optional<double> cheapest = exhaustiveCost(*domain, state);

      const PlanResult& result = planner.plan(state);

      ASSERT_EQ(result.status,
                cheapest ? PlanResult::Status::Found : PlanResult::Status::Impossible)
          << trial;
      impossible += cheapest ? 0 : 1;
      longPlans += result.steps.size() >= 3 ? 1 : 0;
      double paid = 0.0;
      for (const std::size_t step : result.steps) {
        ASSERT_TRUE(allHold(domain->actions[step].preconditions, state)) << trial;
        state = after(domain->actions[step], state);
        paid += domain->actions[step].cost;
      }
      ASSERT_EQ(allHold(domain->goal, state), cheapest.has_value()) << trial;
      ASSERT_EQ(paid, cheapest.value_or(0.0)) << trial;
      ASSERT_EQ(result.cost, paid) << trial;
    }
  }
  EXPECT_GT(longPlans, 150);
  EXPECT_GT(impossible, 300);
}

TEST(Planner, PrefersOneActionThatMeetsSeveralGoalsToCheaperOnesThatEachMeetOne) {
  const PlanningDomain domain{
      {{"a"}, {"b"}, {"ready"}},
      {{"a", 2, {}, {{0, Change::Set, 1}}},
       {"b", 2, {}, {{1, Change::Set, 1}}},
       {"prepare", 1, {}, {{2, Change::Set, 1}}},
       {"both", 2, {{2, Comparison::Equal, 1}}, {{0, Change::Set, 1}, {1, Change::Set, 1}}}},
      {{0, Comparison::Equal, 1}, {1, Comparison::Equal, 1}}};

  EXPECT_EQ(planOnce(domain, {0, 0, 0}).steps, (std::vector<std::size_t>{2, 3}));
}

TEST(Planner, ProvesAGoalImpossibleWithoutSearchingThoughACounterGrowsForEver) {
  const PlanningDomain domain{{{"gold", false}, {"hasKey"}, {"open"}},
                              {{"dig", 1, {}, {{0, Change::Add, 1}}},
                               {"unlock",
                                1,
                                {{0, Comparison::Greater, 5}, {1, Comparison::Equal, 1}},
                                {{2, Change::Set, 1}}}},
                              {{0, Comparison::Greater, 3}, {2, Comparison::Equal, 1}}};

  const PlanResult result = planOnce(domain, {0, 0, 0});

  EXPECT_EQ(result.status, PlanResult::Status::Impossible);
  EXPECT_EQ(result.expanded, 0);
  EXPECT_EQ(result.obstruction.goal.fact, 2U);
  EXPECT_EQ(result.obstruction.precondition.value().fact, 1U);
}

TEST(Planner, StopsCountingPastTheLastValueThatAnyTestCaresAbout) {
  const PlanningDomain domain{
      {{"noise", false}, {"even", false}},
      {{"hum", 0, {}, {{0, Change::Add, 1}}}, {"skip", 1, {}, {{1, Change::Add, 2}}}},
      {{1, Comparison::Equal, 7}}};

  const PlanResult result = planOnce(domain, {0, 0});

  EXPECT_EQ(result.status, PlanResult::Status::Impossible);
  EXPECT_EQ(result.expanded, 5);
}

TEST(Planner, GivesUpAtItsBudgetAndNamesTheFactThatItNeverMet) {
  const PlanningDomain domain{{{"done"}, {"even", false}},
                              {{"finish", 1, {}, {{0, Change::Set, 1}}},
                               {"up", 1, {}, {{1, Change::Add, 2}}},
                               {"down", 1, {}, {{1, Change::Add, -2}}}},
                              {{0, Comparison::Equal, 1}, {1, Comparison::Equal, 7}}};

  const PlanResult result = planOnce(domain, {0, 0}, 50);

  EXPECT_EQ(result.status, PlanResult::Status::OverBudget);
  EXPECT_EQ(result.expanded, 50);
  EXPECT_EQ(result.obstruction.goal.fact, 1U);
}

TEST(Planner, IsNotDrownedByAFreeActionOnACounter) {
  for (const double cost : {0.0, 1e-9}) {
    for (const int way : {1, -1}) {
      const PlanningDomain domain{
          {{"wood", false}, {"axe"}, {"hut"}},
          {{"gather", cost, {}, {{0, Change::Add, way}}},
           {"getAxe", 1, {}, {{1, Change::Set, 1}}},
           {"build",
            1,
            {{0, way > 0 ? Comparison::AtLeast : Comparison::AtMost, 5 * way},
             {1, Comparison::Equal, 1}},
            {{0, Change::Add, -5 * way}, {2, Change::Set, 1}}}},
          {{2, Comparison::Equal, 1}}};

      const PlanResult result = planOnce(domain, {0, 0, 0}, 200);

      EXPECT_EQ(result.steps.size(), 7U);
      EXPECT_NEAR(result.cost, 2.0, 1e-6);
    }
  }
}

TEST(Planner, StillLaysInAStockWhenThatIsCheapest) {
  const PlanningDomain domain{{{"wood", false}, {"inForest"}, {"huts", false}},
                              {{"gather", 0, {{1, Comparison::Equal, 1}}, {{0, Change::Add, 1}}},
                               {"goHome", 1, {}, {{1, Change::Set, 0}}},
                               {"goBack", 1, {}, {{1, Change::Set, 1}}},
                               {"build",
                                1,
                                {{0, Comparison::AtLeast, 5}, {1, Comparison::Equal, 0}},
                                {{0, Change::Add, -5}, {2, Change::Add, 1}}}},
                              {{2, Comparison::AtLeast, 3}}};

  EXPECT_EQ(planOnce(domain, {0, 1, 0}, 2000).cost, 4.0);
}

TEST(Planner, BlamesThePreconditionAtTheRootOfAChain) {
  const PlanningDomain domain{{{"charge", false}, {"loaded"}, {"dead"}},
                              {{"unload", 1, {{2, Comparison::Equal, 1}}, {{1, Change::Set, 0}}},
                               {"fire", 1, {{1, Comparison::Equal, 1}}, {{2, Change::Set, 1}}},
                               {"load", 1, {{0, Comparison::Greater, 2}}, {{1, Change::Set, 1}}}},
                              {{2, Comparison::Equal, 1}}};

  const Obstruction obstruction = planOnce(domain, {2, 0, 0}).obstruction;

  EXPECT_EQ(obstruction.action, 2U);
  EXPECT_EQ(obstruction.precondition.value().fact, 0U);
}

}  // namespace anabasis
