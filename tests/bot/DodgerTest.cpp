#include <gtest/gtest.h>

#include "bot/combat/Dodger.hpp"
#include "routes/model/FixtureTracker.hpp"
#include "support/Scenario.hpp"

namespace anabasis {

TEST(Dodger, SeesAMoveThroughInMidAirButNotOnceTheHeroHangsOnACorner) {
  for (const bool hangs : {false, true}) {
    Scenario scenario{{.spawns = {spawn("hero", 10, 5)}}};
    const routes::LevelModel level{scenario.simulation().level()};
    const routes::FixtureTracker fixtures{level};
    bot::CombatPredictor predictor{level, fixtures};
    bot::Dodger dodger{predictor};
    bot::Situation situation{.view = scenario.simulation().view()};
    situation.hero = *situation.view.find(situation.view.hero.id);
    const bot::CombatState state = predictor.observe(situation);
    situation.threats = {{.from = {10, 5}, .to = {10, 5}, .halfSize = {1, 1}, .ends = 5}};
    ASSERT_TRUE(dodger.overrule({Button::Right}, true, state, situation));

    situation.threats.clear();
    situation.hero.previousPosition.y += hangs ? 0.0F : 0.1F;

    EXPECT_EQ(dodger.overrule({Button::Right}, true, state, situation).has_value(), !hangs);
  }
}

}  // namespace anabasis
