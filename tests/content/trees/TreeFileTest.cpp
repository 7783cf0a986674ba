#include <fmt/format.h>
#include <gmock/gmock.h>

#include "ai/behavior/TreeBench.hpp"
#include "support/Faulty.hpp"
#include "support/Scenario.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string faultOfTree(const std::string& tree, const TreeBench::Files& others = {}) {
  return faultOf([&] { TreeBench{tree, others}; });
}

std::string faultOfValue(const std::string& test) {
  return faultOfTree(R"({condition: {componentPresent: Dials, values: [")" + test + R"("]}})");
}

std::string faultOfSkeletonWith(const std::string& tree) {
  const TemporaryFolder folder;
  folder.write("behaviors/mind.behavior", tree);
  folder.write("creatures/thinker.json", R"({"format": 1, "inherits": "skeleton", "acting": {},
      "tasks": [{"type": "behaviorTree", "tree": "mind"}]})");
  return faultOf([&] { Content{ContentFiles::shipped(folder.path())}; });
}

}  // namespace

TEST(TreeFile, EveryUnknownNameIsListedWithItsPlaceAndTheNearestValidOne) {
  const std::string faults = faultOfTree(R"({sequense: [
  {guard: {componentPresent: "Core:Helth", child: runing}},
  {condition: {componentPresent: Dials, values: ["V levl < 1"]}},
  {hover: {child: {lookup: {tree: "Mod:nop"}}}},
  {sleep: {time: 1, tiem: 2}}
]})",
                                         {{"nap", "running"}});

  EXPECT_EQ(faults,
            R"(main.behavior:1:12: unknown node or action "sequense"; did you mean "sequence"?
main.behavior:2:30: unknown component "Helth"; did you mean "Health"?
main.behavior:2:51: unknown node or action "runing"; did you mean "running"?
main.behavior:3:50: unknown field "levl"; did you mean "level"?
main.behavior:4:11: unknown node or action "hover"; the nearest is "invert"
main.behavior:4:35: unknown tree "nop"; did you mean "nap"?
main.behavior:5:27: unknown key "tiem"; did you mean "time"?)");
}

TEST(TreeFile, ATestThatDoesNotFitItsFieldIsRefused) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"V on < true", R"("on" is true or false, and takes == = != !)"},
      {"V mood >= calm", R"("mood" is text)"},
      {"N level empty", R"("level" is a number)"},
      {"V coins > 0", "takes null exists empty nonEmpty"},
      {"N coins nonEmty", R"(did you mean "nonEmpty"?)"},
      {"V coins empty", "the type N, and no operand"},
      {"N coins empty 3", "the type N, and no operand"},
      {"N level < 3", "the type V or F, and an operand"},
      {"V level <", "the type V or F, and an operand"},
      {"V level < limit", R"("limit" is not a number)"},
      {"V level < nan", R"("nan" is not a number)"},
      {"V on = ture", R"(did you mean "true"?)"},
      {"F level = on", R"("level" is a number, but "on" is true or false)"},
      {"X level = 1", R"(unknown type of test "X")"},
      {"level", "type field operator operand"},
  };
  for (const auto& [test, cause] : cases) {
    EXPECT_THAT(faultOfValue(test), AllOf(HasSubstr("main.behavior:1:48: "), HasSubstr(cause)));
  }
}

TEST(TreeFile, ANodeOfTheWrongShapeIsRefused) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"[running]", "a node is a name, or an object with one key"},
      {"{running: {}, success: {}}", "a node is a name, or an object with one key"},
      {"{sequence: {child: running}}", "must be a list"},
      {"{loop: [running]}", "must be an object"},
      {"invert", R"("child" is missing)"},
      {"{sleep: {time: 1, child: running}}", R"(unknown key "child")"},
      {"{sleep: {time: -1}}", "must be from 0 to 3600"},
      {R"({condition: {values: ["V on = true"]}})", R"("componentPresent" is missing)"},
  };
  for (const auto& [tree, cause] : cases) {
    EXPECT_THAT(faultOfTree(tree), HasSubstr(cause)) << tree;
  }
}

TEST(TreeFile, ACycleOfLookupsIsNamed) {
  EXPECT_THAT(faultOfTree("{lookup: {tree: a}}",
                          {{"a", "{lookup: {tree: b}}"}, {"b", "\n{lookup: {tree: main}}"}}),
              HasSubstr("b.behavior:2:17: these lookups form a cycle: main -> a -> b -> main"));
}

TEST(TreeFile, LookupsThatDoubleAtEachLevelAreRefusedBeforeTheyGrow) {
  TreeBench::Files files{{"t40", "running"}};
  for (int level = 0; level < 40; ++level) {
    files.emplace_back(
        fmt::format("t{}", level),
        fmt::format("{{sequence: [{{lookup: {{tree: t{0}}}}}, {{lookup: {{tree: t{0}}}}}]}}",
                    level + 1));
  }

  EXPECT_EQ(faultOfTree("{lookup: {tree: t0}}", files),
            "main.behavior:1:1: with its lookups, this tree has more than 4096 nodes");
}

TEST(TreeFile, AChainOfLookupsCannotExhaustTheStack) {
  TreeBench::Files files{{"t200", "running"}};
  for (int level = 0; level < 200; ++level) {
    files.emplace_back(fmt::format("t{}", level),
                       fmt::format("{{lookup: {{tree: t{}}}}}", level + 1));
  }

  EXPECT_THAT(faultOfTree("{lookup: {tree: t0}}", files), HasSubstr("more than 128 deep"));
}

TEST(TreeFile, ACreatureMustHaveWhatItsLeavesNeed) {
  EXPECT_EQ(faultOfSkeletonWith("{dynamic: [attack, chase]}"), "accepted");
  EXPECT_THAT(
      faultOfSkeletonWith("{dynamic: [\nenrage,\n{attack: {event: meleeAtack}}]}"),
      AllOf(HasSubstr(R"(mind.behavior:2:1: this leaf needs "rage", which "thinker" lacks)"),
            HasSubstr("mind.behavior:3:10: no attack"),
            HasSubstr(R"(did you mean "meleeAttack"?)")));
}

}  // namespace anabasis
