#include "ai/goap/Reachability.hpp"

#include <algorithm>
#include <bitset>
#include <limits>

namespace anabasis {

namespace {

constexpr std::size_t mostActionsInAChain = 256;

/// Where repeating the effect could take its fact. None if it changes nothing.
std::optional<std::int32_t> farthestValueAfter(const FactEffect& effect) {
  using Limits = std::numeric_limits<std::int32_t>;
  if (effect.change == FactEffect::Change::Set) {
    return effect.operand;
  }
  return effect.operand == 0 ? std::nullopt
                             : std::optional{effect.operand > 0 ? Limits::max() : Limits::min()};
}

}  // namespace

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
  // Follows the chain back from the goal: the action that would help, what blocks that, and so on.
  Obstruction obstruction{*unreachable};
  std::bitset<mostActionsInAChain> blamed;
  const std::size_t count = std::min(domain.actions.size(), blamed.size());
  for (std::size_t index = 0; index < count;) {
    const PlannedAction& action = domain.actions[index];
    const FactTest wanted = obstruction.precondition.value_or(obstruction.goal);
    const FactTest* unmet = firstImpossible(action.preconditions);
    if (unmet != nullptr && !blamed[index] &&
        std::ranges::any_of(action.effects,
                            [&](const FactEffect& effect) { return wouldMeet(effect, wanted); })) {
      blamed.set(index);
      obstruction = {obstruction.goal, *unmet, index};
      index = 0;
    } else {
      ++index;
    }
  }
  return obstruction;
}

bool Reachability::wouldMeet(const FactEffect& effect, const FactTest& test) const {
  const std::int32_t reached = farthestValueAfter(effect).value_or(lowest_[effect.fact]);
  return effect.fact == test.fact &&
         test.admits(std::min(lowest_[test.fact], reached), std::max(highest_[test.fact], reached));
}

bool Reachability::widen(const FactEffect& effect) {
  const std::int32_t reached = farthestValueAfter(effect).value_or(lowest_[effect.fact]);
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
