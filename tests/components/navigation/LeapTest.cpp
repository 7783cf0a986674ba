#include <gmock/gmock.h>

#include "components/combat/AttackerComponent.hpp"
#include "components/health/Hit.hpp"
#include "components/navigation/Traveller.hpp"

namespace anabasis {
namespace {

/// A boar has just crouched to jump from (10.5, 1) onto the platform above it.
class Leap : public testing::Test {
 protected:
  static constexpr Vec2 landing{10.5F, 5.0F};

  static std::vector<std::string> hallWithPlatform() {
    std::vector<std::string> map = hall(30, 14);
    map[9].replace(5, 20, 20, '=');
    return map;
  }

  void SetUp() override {
    travelFor(scenario, landing, 1);
    ASSERT_TRUE(navigator.isLeaping());
  }

  Scenario scenario{withTraveller(hallWithPlatform(), "bronze_boar", {10.5F, 1})};
  Entity& traveller = scenario.entity("traveller");
  NavigatorComponent& navigator = traveller.get<NavigatorComponent>();
};

}  // namespace

TEST_F(Leap, ShowsACrouchAJumpAndAFallAndCuesBothEnds) {
  std::vector<Name> poses;
  std::vector<Name> cues;
  while (navigator.isLeaping() && scenario.now() < 200) {
    poses.push_back(traveller.appearance().pose.clip);
    scenario.run(1);
    for (const Cue& cue : scenario.simulation().cues()) {
      if (cue.entity == traveller.id() && cue.detail == traveller.identity().figure) {
        cues.push_back(cue.name);
      }
    }
  }

  EXPECT_GE(std::ranges::count(poses, Name{"crouch"}), 10);
  poses.erase(std::unique(poses.begin(), poses.end()), poses.end());
  EXPECT_THAT(poses, testing::ElementsAre(Name{"crouch"}, Name{"jump"}, Name{"fall"}));
  EXPECT_THAT(cues, testing::ElementsAre(Name{"jump"}, Name{"land"}));
}

TEST_F(Leap, FinishesThroughAStopAnotherOrderAndBlows) {
  navigator.stop();
  traveller.get<PhysicsMovementComponent>().setTarget({25, 1}, Pace::Run);
  while (navigator.isLeaping() && scenario.now() < 200) {
    traveller.events().trigger(events::struck, Hit{.knockback = 10});
    scenario.run(1);
  }

  EXPECT_LT(distance(traveller.position(), landing), 0.05F);
}

TEST_F(Leap, WaitsUntilAStaggerInTheCrouchIsOver) {
  traveller.get<AttackerComponent>().stagger(ticksPerSecond);

  EXPECT_EQ(travelFor(scenario, landing, ticksPerSecond - 1), Travel::Moving);
  EXPECT_FALSE(navigator.isLeaping());
  EXPECT_LT(distance(traveller.position(), {10.5F, 1}), 0.001F);
  EXPECT_EQ(travelFor(scenario, landing, 2 * ticksPerSecond), Travel::Arrived);
}

TEST_F(Leap, RouteLengthCountsFromWhereItWillLand) {
  scenario.run(25);
  ASSERT_GT(traveller.position().y, 2.0F);
  ASSERT_LT(traveller.position().y, landing.y);

  EXPECT_THAT(
      navigator.routeLength({20.5F, 5}),
      testing::Optional(testing::FloatNear(distance(traveller.position(), landing) + 10, 0.001F)));
}

}  // namespace anabasis
