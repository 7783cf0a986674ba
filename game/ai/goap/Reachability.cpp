#include "ai/goap/Reachability.hpp"

#include <algorithm>
#include <limits>

namespace anabasis {

std::optional<Obstruction> Reachability::findObstruction(const PlanningDomain& domain,
                                                         const Facts& start) {
  lowest_ = highest_ = start;
  for (bool widened = true; widened;) {
    widened = false;
    for (const PlannedAction& action : domain.actions) {
      if (firstImpossible(action.preconditions) != nullptr) {
        continue;
      }
      for (const FactEffect& effect : action.effects) {
        widened = widen(effect) || widened;
      }
    }
  }

  const FactTest* unreachable = firstImpossible(domain.goal);
  if (unreachable == nullptr) {
    return std::nullopt;
  }
  for (const PlannedAction& action : domain.actions) {
    const FactTest* unmet = firstImpossible(action.preconditions);
    if (unmet != nullptr &&
        std::ranges::count(action.effects, unreachable->fact, &FactEffect::fact) > 0) {
      return Obstruction{*unreachable, *unmet};
    }
  }
  return Obstruction{*unreachable};
}

bool Reachability::widen(const FactEffect& effect) {
  using Limits = std::numeric_limits<std::int32_t>;
  std::int32_t reached = effect.operand;
  if (effect.change == FactEffect::Change::Add) {
    if (effect.operand == 0) {
      return false;
    }
    reached = effect.operand > 0 ? Limits::max() : Limits::min();
  }
  std::int32_t& low = lowest_[effect.fact];
  std::int32_t& high = highest_[effect.fact];
  const bool isNew = reached < low || reached > high;
  low = std::min(low, reached);
  high = std::max(high, reached);
  return isNew;
}

const FactTest* Reachability::firstImpossible(const std::vector<FactTest>& tests) const {
  const auto found = std::ranges::find_if(tests, [this](const FactTest& test) {
    return !test.admits(lowest_[test.fact], highest_[test.fact]);
  });
  return found != tests.end() ? &*found : nullptr;
}

}  // namespace anabasis
