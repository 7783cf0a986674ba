#include <set>

#include <gmock/gmock.h>

#include "components/fixtures/LiftComponent.hpp"
#include "components/fixtures/Switching.hpp"
#include "support/Scenario.hpp"

namespace anabasis {
namespace {

class CampaignLevel : public testing::TestWithParam<std::string> {
 protected:
  const Level level = shippedContent().loadLevel(GetParam());
};

}  // namespace

TEST_P(CampaignLevel, LosesNobodyWhileTheHeroIdles) {
  Scenario scenario{GetParam(), RunSettings{}};
  scenario.run(5 * 60 * ticksPerSecond);

  for (const auto& death : scenario.all<journal::Died>()) {
    ADD_FAILURE() << death.entity.text() << " died on tick " << death.tick;
  }
}

TEST_P(CampaignLevel, BringsEachMissedLiftBackWithinTwentySeconds) {
  Scenario scenario{GetParam(), RunSettings{}};
  for (const Spawn& spawn : level.spawns) {
    if (spawn.definition->has("lift")) {
      scenario.entity(spawn.label.text()).events().trigger(events::switched, Switching{});
    }
  }
  std::set<Name> away;
  std::set<Name> back;
  for (Ticks tick = 0; tick < 20 * ticksPerSecond; ++tick) {
    scenario.run(1);
    for (const Spawn& spawn : level.spawns) {
      if (!spawn.definition->has("lift")) {
        continue;
      }
      const Vec2 at = scenario.entity(spawn.label.text()).position();
      if (length(at - spawn.foot) > 1.0F) {
        away.insert(spawn.label);
      } else if (away.contains(spawn.label) && length(at - spawn.foot) < 0.01F) {
        back.insert(spawn.label);
      }
    }
  }

  for (const Spawn& spawn : level.spawns) {
    // One that moors cannot be missed, because it does not leave.
    const auto* lift = spawn.definition->find<LiftSettings>();
    EXPECT_EQ(back.contains(spawn.label), lift != nullptr && !lift->moors) << spawn.label.text();
    EXPECT_EQ(away.contains(spawn.label), back.contains(spawn.label)) << spawn.label.text();
  }
}

INSTANTIATE_TEST_SUITE_P(, CampaignLevel,
                         testing::Values("dungeon", "nether", "base", "skies", "throne"),
                         [](const testing::TestParamInfo<std::string>& name) {
                           return name.param;
                         });

}  // namespace anabasis
