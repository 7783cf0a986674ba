#include <gmock/gmock.h>

#include "content/cast/Meeting.hpp"

namespace anabasis {

/// The Philosopher stands at x = 30, with scrolls at 5, 10 and 15.
class Quest : public testing::Test {
 protected:
  static Layout grove(const Progress& progress = {}) {
    return {.spawns = {spawn("hero", 20), spawn("philosopher", 30), spawn("scroll", 5),
                       spawn("scroll", 10), spawn("scroll", 15)},
            .progress = progress};
  }

  static std::string visit(Scenario& where) {
    where.teleport("hero", where.entity("philosopher").position() - Vec2{1.5F, 0});
    where.run(1);
    return where.entity("philosopher").appearance().speech;
  }

  void fetch(std::initializer_list<float> places) {
    for (const float x : places) {
      scenario.teleport("hero", {x, 1});
      scenario.run(2);
    }
  }

  HeroView hud() { return scenario.simulation().view().hero; }

  Scenario scenario{grove()};
};

TEST_F(Quest, BeginsWhenThePhilosopherIsFirstMet) {
  scenario.run(60);
  EXPECT_EQ(hud().quest.stage, QuestLog::Stage::Unheard);

  EXPECT_THAT(visit(scenario), testing::StartsWith("I proved that the wind"));
  EXPECT_EQ(hud().quest.stage, QuestLog::Stage::Active);
  EXPECT_EQ(hud().quest.count, 3);
  EXPECT_EQ(hud().notice, "New quest: The Three Lost Scrolls");
}

TEST_F(Quest, TwoScrollsEarnOnlyAReminder) {
  visit(scenario);
  fetch({5, 10});

  EXPECT_THAT(visit(scenario), testing::StartsWith("Part of a proof"));
  EXPECT_EQ(hud().questFound, 2);
  EXPECT_EQ(hud().maxHealth, 100);
}

TEST_F(Quest, ThreeScrollsEarnOneHeartOnce) {
  visit(scenario);
  fetch({5, 10, 15});
  EXPECT_EQ(hud().maxHealth, 100);

  EXPECT_THAT(visit(scenario), testing::StartsWith("All three!"));
  EXPECT_EQ(hud().quest.stage, QuestLog::Stage::Done);
  EXPECT_EQ(hud().health, 110);
  fetch({5});
  visit(scenario);
  EXPECT_EQ(hud().maxHealth, 110);

  Scenario later{grove(scenario.simulation().progress())};
  EXPECT_FALSE(later.has("scroll"));
  EXPECT_THAT(visit(later), testing::StartsWith("You are dead, and climbing."));
  EXPECT_EQ(later.simulation().view().hero.maxHealth, 110);
}

TEST_F(Quest, ScrollsFoundBeforeItIsHeardCount) {
  fetch({5, 10, 15});
  visit(scenario);

  EXPECT_EQ(hud().quest.stage, QuestLog::Stage::Done);
  EXPECT_EQ(hud().maxHealth, 110);
}

TEST_F(Quest, HisDeathEndsTheQuestAndNotTheGame) {
  visit(scenario);
  scenario.wound("philosopher", 50);
  scenario.run(60);
  EXPECT_EQ(hud().notice, "Quest lost: The Three Lost Scrolls");

  fetch({5, 10, 15});
  EXPECT_EQ(hud().quest.stage, QuestLog::Stage::Failed);
  EXPECT_EQ(hud().maxHealth, 100);
  EXPECT_EQ(scenario.simulation().outcome(), Outcome::Running);
}

TEST_F(Quest, HisDeathDoesNotUndoAFinishedQuest) {
  fetch({5, 10, 15});
  visit(scenario);
  scenario.wound("philosopher", 50);
  scenario.run(60);

  EXPECT_EQ(hud().quest.stage, QuestLog::Stage::Done);
  EXPECT_EQ(hud().maxHealth, 110);
}

}  // namespace anabasis
