#include "ai/goap/Relevance.hpp"

#include <algorithm>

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

}  // namespace

std::vector<SignificantRange> significantRanges(const PlanningDomain& domain) {
  std::vector<SignificantRange> ranges(domain.facts.size());
  std::vector<bool> matters(domain.facts.size());
  for (const FactTest& test : testsThatMatter(domain)) {
    SignificantRange& range = ranges[test.fact];
    range = {std::min(range.low, test.operand - 1), std::max(range.high, test.operand + 1)};
    matters[test.fact] = true;
  }
  // How far a counter is beyond its tests counts only if something can bring it back.
  for (const PlannedAction& action : domain.actions) {
    for (const FactEffect& effect : action.effects) {
      if (matters[effect.fact] && effect.change == FactEffect::Change::Add) {
        SignificantRange& range = ranges[effect.fact];
        range.high = effect.operand < 0 ? farthestValue : range.high;
        range.low = effect.operand > 0 ? -farthestValue : range.low;
      }
    }
  }
  return ranges;
}

}  // namespace anabasis
