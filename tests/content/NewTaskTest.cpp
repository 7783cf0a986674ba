#include <gtest/gtest.h>

#include "components/tasks/CreatureTask.hpp"
#include "support/Scenario.hpp"

namespace anabasis {
namespace {

// The example in docs/tasks.md.
class BackOffTask final : public CreatureTask {
 public:
  BackOffTask(int priority, float range) : CreatureTask(priority), range_(range) {}

  int getPriority() const override { return priorityIf(perception().targetWithin(range_)); }
  Name getName() const override { return "backOff"; }
  void update() override {
    const Vec2 foot = entity().position();
    movement().setTarget(foot + (foot - perception().target()->position()), Pace::Run);
  }

 private:
  float range_;
};

}  // namespace

TEST(NewTask, IsAClassAndOneRowOfTheVocabulary) {
  Vocabulary words = Vocabulary::standard();
  words.tasks.push_back(
      {"backOff", 17, [](Fields& fields, int priority, const DefinitionBuilder&) -> TaskMaker {
         const float range = fields.number("range", 3.0F);
         return [=] { return std::make_unique<BackOffTask>(priority, range); };
       }});
  const Content content{ContentFiles::shipped(), words};
  Scenario scenario{
      Layout{.spawns = {spawn("hero", 10),
                        spawn("ranged_skeleton", 11, 1,
                              R"("with": {"tasks": [{"type": "backOff", "range": 4}]})")},
             .content = &content}};

  scenario.run(1);
  EXPECT_EQ(scenario.taskOf("ranged_skeleton"), "backOff");
  scenario.runUntil(windupOf("arrow"));
  EXPECT_NEAR(scenario.entity("ranged_skeleton").position().x, 14.05F, 0.05F);
}

}  // namespace anabasis
