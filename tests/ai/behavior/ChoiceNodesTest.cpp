#include <gmock/gmock.h>

#include "ai/behavior/TreeBench.hpp"
#include "support/Faulty.hpp"

namespace anabasis {
namespace {

/// The id of each step that starts in so many ticks.
std::string startsIn(TreeBench& bench, int ticks) {
  bench.ticks(ticks);
  const std::string calls = bench.takeCalls();
  std::string ids;
  for (std::size_t at = calls.find('+'); at != std::string::npos; at = calls.find('+', at + 1)) {
    ids += calls[at + 1];
  }
  return ids;
}

TEST(RandomNode, NeverTakesTheSameChildTwiceRunningAndTakesThemAll) {
  TreeBench bench{
      "{random: [{step: {id: a, takes: 1}}, {step: {id: b, takes: 1}}, {step: {id: c, takes: "
      "1}}]}"};

  const std::string order = startsIn(bench, 600);

  EXPECT_EQ(std::ranges::adjacent_find(order), order.end());
  for (const char id : {'a', 'b', 'c'}) {
    EXPECT_GT(std::ranges::count(order, id), std::ssize(order) / 4);
  }
}

TEST(RandomNode, RepeatsTheOnlyChildThatCanStartAndFailsWithNone) {
  TreeBench one{"{random: [{step: {id: a, refuses: true}}, {step: {id: b, takes: 1}}]}"};
  EXPECT_THAT(startsIn(one, 10), testing::MatchesRegex("bbbb+"));

  TreeBench none{
      R"({random: [{guard: {componentPresent: Dials, values: ["V on = true"], child: running}}]})"};
  EXPECT_EQ(none.ticks(2), "FF");
}

TEST(RandomNode, HeedsItsWeights) {
  TreeBench bench{R"({random: {weights: [20, 20, 1], children:
      [{step: {id: a, takes: 1}}, {step: {id: b, takes: 1}}, {step: {id: c, takes: 1}}]}})"};

  const std::string order = startsIn(bench, 2000);

  EXPECT_GT(std::ranges::count(order, 'c'), 0);
  EXPECT_LT(std::ranges::count(order, 'c'), std::ssize(order) / 12);
  EXPECT_THAT(faultOf([] { TreeBench{"{random: {weights: [1], children: [running, running]}}"}; }),
              testing::HasSubstr("a weight for each of the 2 children"));
}

}  // namespace
}  // namespace anabasis
