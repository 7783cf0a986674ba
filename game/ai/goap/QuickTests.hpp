#pragma once

#include <limits>
#include <utility>

#include "ai/goap/PlanningDomain.hpp"

namespace anabasis {

/// A list of tests in the form that is quickest to check. Unsigned numbers wrap around, so every
/// comparison, `!=` too, is one contiguous range of them.
class QuickTests {
 public:
  explicit QuickTests(const std::vector<FactTest>& tests) {
    for (const FactTest& test : tests) {
      const auto [first, last] = endsOf(test);
      ranges_.push_back(
          {test.fact, static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(last - first)});
    }
  }

  bool holdFor(std::span<const std::int32_t> facts) const {
    for (const Range& range : ranges_) {
      if (static_cast<std::uint32_t>(facts[range.fact]) - range.first > range.further) {
        return false;
      }
    }
    return true;
  }

 private:
  struct Range {
    std::size_t fact;
    std::uint32_t first;
    /// How many values after the first also pass.
    std::uint32_t further;
  };

  /// The first and last values that pass a test. The operand is never the least or the greatest
  /// integer.
  static std::pair<std::int64_t, std::int64_t> endsOf(const FactTest& test) {
    using Limits = std::numeric_limits<std::int32_t>;
    using enum FactTest::Comparison;
    const std::int64_t operand = test.operand;
    switch (test.comparison) {
      case Equal:
        return {operand, operand};
      case NotEqual:
        return {operand + 1, operand - 1};
      case Less:
        return {Limits::min(), operand - 1};
      case AtMost:
        return {Limits::min(), operand};
      case Greater:
        return {operand + 1, Limits::max()};
      default:
        return {operand, Limits::max()};
    }
  }

  std::vector<Range> ranges_;
};

}  // namespace anabasis
