#include <gmock/gmock.h>

#include "ai/behavior/TreeBench.hpp"

namespace anabasis {
namespace {

std::string alarmOrChore(const std::string& composite) {
  return "{" + composite + R"(: [
    {guard: {componentPresent: Dials, values: ["V on = true"], child: {step: {id: alarm}}}},
    {step: {id: chore}}
  ]})";
}

}  // namespace

TEST(TreeNodes, ASelectorStaysStubbornWhereADynamicReactsOnTheNextTick) {
  TreeBench selector{alarmOrChore("selector")};
  TreeBench dynamic{alarmOrChore("dynamic")};
  for (TreeBench* bench : {&selector, &dynamic}) {
    bench->ticks(3);
    ASSERT_EQ(bench->takeCalls(), "+chore");
    bench->dials().on = true;
  }

  selector.ticks(100);
  dynamic.ticks(1);

  EXPECT_EQ(selector.takeCalls(), "");
  EXPECT_EQ(dynamic.takeCalls(), "-chore +alarm");
}

TEST(TreeNodes, ASequenceResumesAtItsRunningChildAndBeginsAgainAfterItsEnd) {
  TreeBench bench{"{sequence: [{step: {id: a, takes: 0}}, {step: {id: b, takes: 2}}]}"};

  EXPECT_EQ(bench.ticks(4), "RRSR");
  EXPECT_EQ(bench.takeCalls(), "+a -a +b -b +a -a +b");
}

TEST(TreeNodes, ASequenceEndsAtAFailureAndASelectorAtASuccess) {
  TreeBench sequence{"{sequence: [success, failure, {step: {id: never}}]}"};
  TreeBench selector{"{selector: [failure, success, {step: {id: never}}]}"};

  EXPECT_EQ(sequence.ticks(1) + selector.ticks(1), "FS");
  EXPECT_EQ(sequence.takeCalls() + selector.takeCalls(), "");
}

TEST(TreeNodes, ADynamicStopsWhatItDisplacesAtAnyDepthBeforeTheSuccessorStarts) {
  TreeBench bench{R"({dynamic: [
    {sequence: [{condition: {componentPresent: Dials, values: ["V on = true"]}},
                {dynamic: [{loop: {child: {step: {id: new}}}}]}]},
    {parallel: [{step: {id: a}}, {invert: {child: {sequence: [{step: {id: b}}]}}}]}
  ]})"};
  bench.tick();
  bench.dials().on = true;
  bench.tick();

  EXPECT_EQ(bench.takeCalls(), "+a +b -a -b +new");
}

TEST(TreeNodes, AnEarlierChildThatSucceedsWithoutAnActionDisplacesToo) {
  TreeBench bench{R"({dynamic: [{condition: {componentPresent: Dials, values: ["V on = true"]}},
                                {step: {id: a}}]})"};
  bench.tick();
  bench.dials().on = true;

  EXPECT_EQ(bench.ticks(1), "S");
  EXPECT_EQ(bench.takeCalls(), "+a -a");
}

TEST(TreeNodes, AnActionThatCannotStartDisplacesNothing) {
  TreeBench bench{"{dynamic: [{step: {id: a, refuses: true}}, {step: {id: b}}]}"};
  bench.ticks(5);

  EXPECT_EQ(bench.takeCalls(), "+b");
}

TEST(TreeNodes, AParallelEndsAsItsFirstChildDoesAndStopsTheRest) {
  TreeBench wins{"{parallel: [{step: {id: a}}, {step: {id: b, takes: 1}}, {step: {id: c}}]}"};
  TreeBench loses{"{parallel: [{step: {id: a}}, {step: {id: b, takes: 1, fails: true}}]}"};

  EXPECT_EQ(wins.ticks(2) + loses.ticks(2), "RSRF");
  EXPECT_EQ(wins.takeCalls(), "+a +b +c -b -a -c");
  EXPECT_EQ(loses.takeCalls(), "+a +b -b -a");
}

TEST(TreeNodes, AGuardStopsItsChildAndFailsOnTheTickOnWhichItsTestFails) {
  TreeBench bench{R"({guard: {componentPresent: Dials, values: ["V on = false"],
                              child: {step: {id: a, takes: 1}}}})"};
  ASSERT_EQ(bench.ticks(3), "RSR");
  bench.dials().on = true;

  EXPECT_EQ(bench.ticks(2), "FF");
  EXPECT_EQ(bench.takeCalls(), "+a -a +a -a");
}

TEST(TreeNodes, EachSimpleNodeEndsAsItsRuleSays) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"running", "RRRR"},
      {R"("failure")", "FFFF"},
      {"{success: {}}", "SSSS"},
      {"{success: {child: {step: {id: a, takes: 1, fails: true}}}}", "RSRS"},
      {"{failure: {child: {step: {id: a, takes: 1}}}}", "RFRF"},
      {"{invert: {child: {step: {id: a, takes: 1}}}}", "RFRF"},
      {"{invert: {child: failure}}", "SSSS"},
      {"{sleep: {time: 0.05f}}", "RRRS"},
      {"{sleep: {time: 0}}", "SSSS"},
      {"{timeout: {time: 0.05, child: running}}", "RRRF"},
      {"{timeout: {time: 0.05, child: {step: {id: a, takes: 2}}}}", "RRSR"},
      {"{counter: {count: 3, child: success}}", "RRSR"},
      {"{counter: {count: 2, child: {step: {id: a, takes: 1}}}}", "RRRS"},
      {"{counter: {count: 3, child: failure}}", "FFFF"},
      {"{counter: {count: 0, child: failure}}", "SSSS"},
      {"{loop: {child: {step: {id: a, takes: 1, fails: true}}}}", "RFRF"},
      {"{sequence: []}", "SSSS"},
      {"{selector: []}", "FFFF"},
  };
  for (const auto& [tree, statuses] : cases) {
    EXPECT_EQ(TreeBench{tree}.ticks(4), statuses) << tree;
  }
}

TEST(TreeNodes, LoopsOfChildrenThatEndAtOnceGoRoundOnceATick) {
  TreeBench bench{"{loop: {child: {loop: {child: {step: {id: a, takes: 0}}}}}}"};

  EXPECT_EQ(bench.ticks(2), "RR");
  EXPECT_EQ(bench.takeCalls(), "+a -a +a -a");
}

TEST(TreeNodes, TwoLookupsOfOneTreeKeepSeparateStates) {
  TreeBench bench{R"({parallel: [{lookup: {tree: "Any:nap"}}, {lookup: {tree: NAP}}]})",
                  {{"nap", "{sleep: {time: 0.05}}"}}};

  EXPECT_EQ(bench.ticks(4), "RRRS");
}

TEST(TreeNodes, TheJournalTellsHowEachActionEnded) {
  TreeBench bench{R"({sequence: [{step: {id: a, takes: 0}},
                                 {invert: {child: {step: {id: b, takes: 0, fails: true}}}},
                                 {step: {id: c}}]})"};
  bench.tick();
  bench.run().stop();

  std::vector<std::string> statuses;
  for (const journal::Entry& entry : bench.journal()) {
    statuses.emplace_back(std::get<journal::ActionChanged>(entry).status.text());
  }
  EXPECT_THAT(statuses, testing::ElementsAre("started", "succeeded", "started", "failed", "started",
                                             "stopped"));
}

}  // namespace anabasis
