#pragma once

#include "ai/goap/PlanningDomain.hpp"

namespace anabasis {

/// The values of a fact that a search must tell apart. Clamping to them merges states that no test
/// could distinguish, so a counter that only grows does not make the search endless.
struct SignificantRange {
  std::int32_t low = 0;
  std::int32_t high = 0;
};

/// The significant range of each fact. A fact that cannot affect the goal gets a range of one
/// value.
std::vector<SignificantRange> significantRanges(const PlanningDomain& domain);

/// What it must cost to make use of more of a counter than any test asks for. Without that, a cheap
/// or free action that adds to a counter would be tried again and again before any dearer one.
class SurplusCost {
 public:
  explicit SurplusCost(const PlanningDomain& domain);

  /// The least that the rest of a plan costs, if it needs this step from `before` to `after`. It is
  /// 0 unless all that the step does is to add to a surplus.
  double ofStep(const PlannedAction& action, std::span<const std::int32_t> before,
                std::span<const std::int32_t> after) const;

 private:
  struct Counter {
    /// The values that tests tell apart.
    SignificantRange tested;
    /// The least that an action costs for each unit by which it lowers the counter, or raises it.
    double costToLower;
    double costToRaise;
  };
  std::vector<Counter> counters_;
};

}  // namespace anabasis
