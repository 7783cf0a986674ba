#include "ai/goap/Relevance.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace anabasis {
namespace {

/// Far beyond any operand, and far enough from overflow to add one to it.
constexpr std::int32_t farthestValue = 2'000'000'000;

/// The goal's tests, the preconditions of the actions that bear on them, and so on backwards.
std::vector<FactTest> testsThatMatter(const PlanningDomain& domain) {
  std::vector<FactTest> tests = domain.goal;
  std::vector<bool> included(domain.actions.size());
  for (std::size_t next = 0; next < tests.size(); ++next) {
    for (std::size_t index = 0; index < domain.actions.size(); ++index) {
      const PlannedAction& action = domain.actions[index];
      if (!included[index] &&
          std::ranges::count(action.effects, tests[next].fact, &FactEffect::fact) > 0) {
        included[index] = true;
        tests.insert(tests.end(), action.preconditions.begin(), action.preconditions.end());
      }
    }
  }
  return tests;
}

/// For each fact, a range just wider than its tests. It is one value if none of them matters.
std::vector<SignificantRange> testedRanges(const PlanningDomain& domain) {
  std::vector<SignificantRange> ranges(domain.facts.size());
  for (const FactTest& test : testsThatMatter(domain)) {
    SignificantRange& range = ranges[test.fact];
    range = {std::min(range.low, test.operand - 1), std::max(range.high, test.operand + 1)};
  }
  return ranges;
}

/// What a free action is taken to cost when it uses up a surplus, so that the search still ends.
double tokenCostOf(const PlanningDomain& domain) {
  double cheapest = 1.0;
  for (const PlannedAction& action : domain.actions) {
    cheapest = action.cost > 0.0 ? std::min(cheapest, action.cost) : cheapest;
  }
  return cheapest / 8;
}

}  // namespace

std::vector<SignificantRange> significantRanges(const PlanningDomain& domain) {
  std::vector<SignificantRange> ranges = testedRanges(domain);
  // How far a counter is beyond its tests counts only if something can bring it back.
  for (const PlannedAction& action : domain.actions) {
    for (const FactEffect& effect : action.effects) {
      SignificantRange& range = ranges[effect.fact];
      if (range.low != range.high && effect.change == FactEffect::Change::Add) {
        range.high = effect.operand < 0 ? farthestValue : range.high;
        range.low = effect.operand > 0 ? -farthestValue : range.low;
      }
    }
  }
  return ranges;
}

SurplusCost::SurplusCost(const PlanningDomain& domain) {
  constexpr double never = std::numeric_limits<double>::max();
  for (const SignificantRange& tested : testedRanges(domain)) {
    counters_.push_back({tested, never, never});
  }
  const double tokenCost = tokenCostOf(domain);
  for (const PlannedAction& action : domain.actions) {
    for (const FactEffect& effect : action.effects) {
      double change = 0.0;
      for (const FactEffect& part : action.effects) {
        const bool counts = part.fact == effect.fact && part.change == FactEffect::Change::Add;
        change += counts ? part.operand : 0;
      }
      if (change != 0.0) {
        Counter& counter = counters_[effect.fact];
        double& cost = change < 0.0 ? counter.costToLower : counter.costToRaise;
        cost = std::min(cost, std::max(action.cost, tokenCost) / std::abs(change));
      }
    }
  }
}

double SurplusCost::ofStep(const PlannedAction& action, std::span<const std::int32_t> before,
                           std::span<const std::int32_t> after) const {
  double least = std::numeric_limits<double>::max();
  for (const FactEffect& effect : action.effects) {
    const Counter& counter = counters_[effect.fact];
    const std::int32_t from = before[effect.fact];
    const std::int32_t to = after[effect.fact];
    if (to > from && from >= counter.tested.high) {
      least = std::min(least, (from - counter.tested.high) * counter.costToLower);
    } else if (to < from && from <= counter.tested.low) {
      least = std::min(least, (counter.tested.low - from) * counter.costToRaise);
    } else if (to != from) {
      return 0.0;
    }
  }
  return least;
}

}  // namespace anabasis
