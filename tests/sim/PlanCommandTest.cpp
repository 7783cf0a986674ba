#include <gmock/gmock.h>

#include "support/Program.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {
namespace {

/// The goal stands on line 2, and the last action on line 3.
ProgramResult planFor(const std::string& goal, const std::string& lastAction = {}) {
  const TemporaryFolder folder;
  const std::string file = folder.write(
      "problem.json",
      R"({"format": 1, "state": {"oil": 0, "lit": false, "hasKey": false, "open": false},
"goal": [)" +
          goal +
          R"(], "actions": [{"name": "Press", "cost": 0.1, "then": ["oil += 1"]}, {"name": "Light", "cost": 2, "when": ["oil>=3"], "then": ["oil-=3", "lit = true"]}, {"name": "Unlock", "when": ["hasKey == true"], "then": ["open = true"]},
)" + lastAction +
          "]}");
  ProgramResult result = runProgram("anabasis-sim", {"plan", file});
  result.err.erase(0, result.err.starts_with(file) ? file.size() : 0);
  return result;
}

}  // namespace

TEST(PlanCommand, PrintsTheCheapestPlan) {
  const ProgramResult result = planFor(R"("lit == true")");

  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.out, R"({"actions":["Press","Press","Press","Light"],"cost":2.3})"
                        "\n");
}

TEST(PlanCommand, AGoalThatAlreadyHoldsNeedsNoAction) {
  EXPECT_EQ(planFor(R"("lit != true")").out, R"({"actions":[],"cost":0})"
                                             "\n");
}

TEST(PlanCommand, NoPlanGivesStatusOneAndNamesTheFact) {
  const ProgramResult result = planFor(R"("lit == true", "open == true")");

  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(result.out, "");
  EXPECT_EQ(
      result.err,
      R"(:2:9: no plan: "open == true" cannot be reached, because "hasKey == true" never holds)"
      "\n");
}

TEST(PlanCommand, AnEndlessSearchEndsAtTheBudget) {
  const ProgramResult result = planFor(R"("oil < 0")");

  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, testing::HasSubstr(R"("oil < 0" was not reached within the budget)"));
}

TEST(PlanCommand, NamesThePlaceAndCauseOfABadClause) {
  const auto faultIn = [](const std::string& effect) {
    return planFor("", R"({"name": "X", "then": [")" + effect + "\"]}").err;
  };

  EXPECT_EQ(faultIn("oli += 1"), ":3:24: unknown fact \"oli\"; did you mean \"oil\"?\n");
  EXPECT_EQ(faultIn("oil == 1"), ":3:24: an effect on this fact takes = += -=, not \"==\"\n");
  EXPECT_THAT(faultIn("lit = 1"), testing::HasSubstr("is true or false"));
  EXPECT_THAT(faultIn("oil = 1.5"), testing::HasSubstr("needs a whole number"));
  EXPECT_THAT(faultIn("oil"), testing::HasSubstr("must read"));
  EXPECT_THAT(planFor(R"("lit < true")").err, testing::HasSubstr("takes == !="));
}

}  // namespace anabasis
