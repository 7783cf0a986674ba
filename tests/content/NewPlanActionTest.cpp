#include <gmock/gmock.h>

#include "components/health/HealthComponent.hpp"
#include "support/Allocations.hpp"
#include "support/Faulty.hpp"
#include "support/Scenario.hpp"

namespace anabasis {
namespace {

// From here to restVocabulary() is the manual's example of a new fact and action.
bool isWounded(const Entity& self) {
  const auto& health = self.get<HealthComponent>();
  return health.current() < health.max();
}

class RestExecutor final : public ActionExecutor {
 public:
  explicit RestExecutor(int heals) : heals_(heals) {}

  void act(const ExecutorContext& context) override {
    context.self.get<HealthComponent>().heal(heals_);
  }
  State check(const ExecutorContext& context) override {
    return isWounded(context.self) ? State::Running : State::Succeeded;
  }

 private:
  int heals_;
};

Vocabulary restVocabulary() {
  Vocabulary words = Vocabulary::standard();
  words.facts.push_back(
      {"isWounded", [](const Entity& self, const FactSensor&) { return isWounded(self); }});
  words.planActions.push_back(
      {"rest",
       [](Fields& fields, const PlanningDomain&, const DefinitionBuilder&) -> ExecutorMaker {
         const int heals = fields.integer("heals", 1, 1);
         return [=] { return std::make_unique<RestExecutor>(heals); };
       }});
  return words;
}

Layout hallWithASleeper(const Content& content, const std::string& actionType = "rest") {
  const std::string sleeper = R"("id": "sleeper", "with": {"health": 100, "navigation": {},
      "sight": {"view": 40}, "tasks": [{"type": "goap"}],
      "planner": {"goal": ["isWounded == false"], "actions": [
        {"name": "nap", "when": ["isWounded == true"], "then": ["isWounded = false"],
         "do": {"heals": 2, "type": ")" +
                              actionType + R"("}}]}})";
  return {.spawns = {spawn("hero", 10), spawn("skeleton", 30, 1, sleeper)}, .content = &content};
}

}  // namespace

TEST(NewPlanAction, IsPlannedFromANewFactAndCarriedOut) {
  const Content content{ContentFiles::shipped(), restVocabulary()};
  Scenario scenario{hallWithASleeper(content)};
  scenario.run(30);
  ASSERT_THAT(scenario.all<journal::PlanMade>(), testing::IsEmpty());

  scenario.wound("sleeper", 40);
  scenario.run(2 * ticksPerSecond);

  const auto plans = scenario.all<journal::PlanMade>();
  ASSERT_EQ(plans.size(), 1U);
  EXPECT_THAT(plans.front().actions, testing::ElementsAre(Name{"nap"}));
  const auto steps = scenario.all<journal::ActionChanged>();
  ASSERT_EQ(steps.size(), 2U);
  EXPECT_EQ(steps.back().status, Name{"succeeded"});
  EXPECT_EQ(steps.back().tick - steps.front().tick, 20);
  EXPECT_EQ(scenario.healthOf("sleeper"), 100);
}

TEST(NewPlanAction, SensingANewFactAllocatesNothing) {
  const Content content{ContentFiles::shipped(), restVocabulary()};
  Scenario scenario{hallWithASleeper(content)};
  scenario.run(30);

  const std::size_t before = allocationsSoFar();
  for (int tick = 0; tick < 60; ++tick) {
    scenario.simulation().tick({});
  }

  EXPECT_EQ(allocationsSoFar(), before);
}

TEST(NewPlanAction, IsSuggestedForAMisspeltType) {
  const Content content{ContentFiles::shipped(), restVocabulary()};

  EXPECT_THAT(faultOf([&] { return Scenario{hallWithASleeper(content, "rests")}.now(); }),
              testing::AllOf(testing::HasSubstr(R"(action type "rests")"),
                             testing::HasSubstr(R"("rest")")));
}

}  // namespace anabasis
