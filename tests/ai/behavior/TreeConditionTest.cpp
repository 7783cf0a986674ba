#include <gtest/gtest.h>

#include "ai/behavior/TreeBench.hpp"

namespace anabasis {
namespace {

bool conditionHolds(const std::string& keys, bool withBelongings = true) {
  TreeBench bench{"{condition: {" + keys + "}}"};
  DialsComponent& dials = bench.dials();
  dials.level = 0.1F;
  dials.limit = 3.0F;
  dials.on = true;
  dials.mood = "very cross";
  dials.pet = withBelongings ? &dials : nullptr;
  dials.coins = withBelongings ? 2 : 0;
  return bench.tick() == NodeStatus::Success;
}

bool valueHolds(const std::string& test, bool withBelongings = true) {
  return conditionHolds(R"(componentPresent: Dials, values: [")" + test + R"("])", withBelongings);
}

}  // namespace

TEST(TreeCondition, NumbersTakeEveryComparison) {
  for (const char* test : {"V limit < 4", "V limit <= 3", "V limit > -1", "V limit >= 3.0",
                           "V limit = 3", "V level == 0.1f", "V limit != 2", "V limit ! 2"}) {
    EXPECT_TRUE(valueHolds(test)) << test;
  }
  for (const char* test : {"V limit < 3", "V limit <= 2", "V limit > 3", "V limit >= 4",
                           "V limit = 2", "V limit == 2", "V limit != 3", "V limit ! 3"}) {
    EXPECT_FALSE(valueHolds(test)) << test;
  }
}

TEST(TreeCondition, TextsAndBooleansAreEqualOrNot) {
  for (const char* test : {"V on = true", "V on == true", "V on != false", "V on ! false",
                           "V mood = very cross", " V  mood  !  calm "}) {
    EXPECT_TRUE(valueHolds(test)) << test;
  }
  for (const char* test : {"V on = false", "V on ! true", "V mood == very", "F mood != mood"}) {
    EXPECT_FALSE(valueHolds(test)) << test;
  }
}

TEST(TreeCondition, AFieldCanBeComparedWithAnother) {
  EXPECT_TRUE(valueHolds("F level < limit"));
  EXPECT_FALSE(valueHolds("F limit < level"));
}

TEST(TreeCondition, ObjectsAndCollectionsAreThereOrNot) {
  for (const bool has : {true, false}) {
    EXPECT_EQ(valueHolds("N pet exists", has), has);
    EXPECT_EQ(valueHolds("N pet null", has), !has);
    EXPECT_EQ(valueHolds("N pet empty", has), !has);
    EXPECT_EQ(valueHolds("N coins nonEmpty", has), has);
    EXPECT_EQ(valueHolds("N coins empty", has), !has);
    EXPECT_TRUE(valueHolds("N coins exists", has));
  }
}

TEST(TreeCondition, EveryPartMustHold) {
  EXPECT_TRUE(conditionHolds(R"(componentPresent: "Test:Dials", componentAbsent: "Core:Health")"));
  EXPECT_TRUE(conditionHolds("componentAbsent: Health"));
  EXPECT_FALSE(conditionHolds("componentPresent: Dials, componentAbsent: Dials"));
  EXPECT_FALSE(conditionHolds(R"(componentPresent: Health, values: ["V currentHealth < 15"])"));
  EXPECT_FALSE(
      conditionHolds(R"(componentPresent: Dials, values: ["V on = true", "V limit = 0"])"));
}

}  // namespace anabasis
