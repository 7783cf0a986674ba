#pragma once

#include <algorithm>
#include <vector>

#include "ai/behavior/TreeCondition.hpp"
#include "entities/EntityCondition.hpp"

namespace anabasis {

/// A "when": one or more of the tests that trees use, which must all hold.
class TreeTests final : public EntityCondition {
 public:
  explicit TreeTests(std::vector<TreeCondition> tests) : tests_(std::move(tests)) {}

  /// The first that does not hold, or null.
  const TreeCondition* firstFailing(const Entity& entity) const {
    const auto found = std::ranges::find_if(
        tests_, [&](const TreeCondition& test) { return !test.holdsFor(entity); });
    return found != tests_.end() ? &*found : nullptr;
  }
  bool holdsFor(const Entity& entity) const override { return firstFailing(entity) == nullptr; }

 private:
  std::vector<TreeCondition> tests_;
};

}  // namespace anabasis
