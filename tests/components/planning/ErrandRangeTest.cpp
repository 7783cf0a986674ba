#include <gmock/gmock.h>

#include "components/behavior/LeafEvents.hpp"
#include "support/Scenario.hpp"

namespace anabasis {
namespace {

Layout talosWithAFarBattery() {
  return {.map = hall(80),
          .spawns = {spawn("hero", 30), spawn("battery", 60),
                     spawn("talos", 38, 1,
                           R"("with": {"battery": 1, "sight": {"view": 10, "giveUp": 12}})")},
          .settings = {.invulnerable = true}};
}

TEST(ErrandRange, ItsOwnErrandDoesNotMakeAPlannerForgetTheHero) {
  Scenario scenario{talosWithAFarBattery()};
  scenario.runUntil(strikeOf("ray"));

  EXPECT_EQ(scenario.count(leafStarted("GrabBattery")), 1);
  EXPECT_EQ(scenario.count(leafChange("GrabBattery", "succeeded")), 1);
}

TEST(ErrandRange, ItStillGivesUpOnAHeroWhoLeaves) {
  Scenario scenario{talosWithAFarBattery()};
  scenario.run(ticksPerSecond);
  scenario.teleport("hero", {3, 1});
  scenario.run(2);

  EXPECT_EQ(scenario.count(leafChange("GrabBattery", "stopped")), 1);
}

}  // namespace
}  // namespace anabasis
