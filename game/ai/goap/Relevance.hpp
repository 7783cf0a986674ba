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

}  // namespace anabasis
