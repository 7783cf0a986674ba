#include <string>

#include <gtest/gtest.h>

#include "content/definition/Definition.hpp"
#include "support/Scenario.hpp"

namespace anabasis {

class RestingPlaces : public testing::TestWithParam<const char*> {};

TEST_P(RestingPlaces, NothingAttacksOrDiesWhileTheHeroIdlesAtTheStartOrACheckpoint) {
  const Level level = shippedContent().loadLevel(GetParam());
  for (const Spawn& spawn : level.spawns) {
    const Name& kind = spawn.definition->identity.kind;
    if (kind != "hero" && kind != "checkpoint") {
      continue;
    }
    SCOPED_TRACE(spawn.label.text());
    Scenario scenario{GetParam(), RunSettings{}};
    scenario.teleport("hero", spawn.foot);
    scenario.run(60 * ticksPerSecond);

    EXPECT_TRUE(scenario.all<journal::AttackChanged>().empty());
    EXPECT_TRUE(scenario.all<journal::Damaged>().empty());
    EXPECT_TRUE(scenario.all<journal::Died>().empty());
  }
}

INSTANTIATE_TEST_SUITE_P(Levels, RestingPlaces,
                         testing::Values("dungeon", "nether", "base", "skies", "throne"),
                         [](const auto& level) { return std::string{level.param}; });

}  // namespace anabasis
