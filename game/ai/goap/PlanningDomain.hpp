#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/Name.hpp"

namespace anabasis {

/// The value of each fact, by its position in the domain. A boolean is 0 or 1.
using Facts = std::vector<std::int32_t>;

struct FactTest {
  enum class Comparison : std::uint8_t { Equal, NotEqual, Less, AtMost, Greater, AtLeast };

  std::size_t fact = 0;
  Comparison comparison = Comparison::Equal;
  std::int32_t operand = 0;

  /// Whether some value from `low` to `high` passes.
  constexpr bool admits(std::int32_t low, std::int32_t high) const {
    switch (comparison) {
      case Comparison::Equal:
        return low <= operand && operand <= high;
      case Comparison::NotEqual:
        return low != operand || high != operand;
      case Comparison::Less:
        return low < operand;
      case Comparison::AtMost:
        return low <= operand;
      case Comparison::Greater:
        return high > operand;
      default:
        return high >= operand;
    }
  }
  constexpr bool holds(std::span<const std::int32_t> facts) const {
    return admits(facts[fact], facts[fact]);
  }
};

constexpr bool allHold(std::span<const FactTest> tests, std::span<const std::int32_t> facts) {
  for (const FactTest& test : tests) {
    if (!test.holds(facts)) {
      return false;
    }
  }
  return true;
}

/// What an action is expected to do. It exists only inside the search.
struct FactEffect {
  enum class Change : std::uint8_t { Set, Add };

  std::size_t fact = 0;
  Change change = Change::Set;
  std::int32_t operand = 0;
};

struct PlannedAction {
  Name name;
  /// What the planner pays for this action. Never negative.
  double cost = 1.0;
  std::vector<FactTest> preconditions;
  /// Applied in order.
  std::vector<FactEffect> effects;
};

/// All of a planning problem but the state it starts from.
struct PlanningDomain {
  struct Fact {
    Name name;
    bool isBoolean = true;
  };

  std::vector<Fact> facts;
  std::vector<PlannedAction> actions;
  std::vector<FactTest> goal;
};

}  // namespace anabasis
