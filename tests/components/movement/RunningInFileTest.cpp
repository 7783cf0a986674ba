#include <gtest/gtest.h>

#include "support/Scenario.hpp"

namespace anabasis {

TEST(RunningInFile, TwoChasersWhoStartOnOneSpotDrawApartOnTheWay) {
  for (const float heroX : {21.0F, 39.0F}) {
    Scenario scenario{
        Layout{.spawns = {spawn("hero", heroX), spawn("skeleton", 30), spawn("skeleton", 30)}}};
    scenario.run(ticksPerSecond);

    EXPECT_EQ(scenario.taskOf("skeleton-1"), "chase");
    EXPECT_EQ(scenario.taskOf("skeleton-2"), "chase");
    EXPECT_GT(distance(scenario.entity("skeleton-1").position(),
                       scenario.entity("skeleton-2").position()),
              0.6F);
  }
}

}  // namespace anabasis
