#include <gtest/gtest.h>

#include "ai/goap/QuickTests.hpp"

namespace anabasis {

TEST(QuickTests, AgreeWithEachComparisonAtItsEdgesAndAtTheEndsOfTheIntegers) {
  using Limits = std::numeric_limits<std::int32_t>;
  for (int comparison = 0; comparison <= static_cast<int>(FactTest::Comparison::AtLeast);
       ++comparison) {
    for (const int operand : {-1'000'000, -1, 0, 1, 1'000'000}) {
      const FactTest test{0, static_cast<FactTest::Comparison>(comparison), operand};
      for (const int value : {Limits::min(), operand - 1, operand, operand + 1, Limits::max()}) {
        EXPECT_EQ(QuickTests{{test}}.holdFor(Facts{value}), test.holds(Facts{value}))
            << comparison << " " << operand << " " << value;
      }
    }
  }
}

}  // namespace anabasis
