#include <gtest/gtest.h>

#include "FigureFolder.hpp"
#include "presentation/figures/PosePlayer.hpp"

namespace anabasis {
namespace {

/// Two beads that slide along x, so that an anchor reads off the pose.
constexpr const char* beads = R"(
  "sheets": [],
  "bones": {"low": {}, "high": {"upperBody": true}},
  "clips": {
    "idle": {"legsFree": true, "keys": [{}]},
    "slide": {"seconds": 2, "blend": 0, "keys": [{}, {"at": 1, "ease": "linear", "low": [100, 0]}]},
    "circle": {"loop": true, "keys": [{"ease": "linear"}, {"at": 0.5, "low": [100, 0]}]},
    "far": {"blend": 0.2, "keys": [{"low": [400, 0], "high": [400, 0]}]},
    "point": {"blend": 0, "aim": {"high": 0.5}, "keys": [{"low": [700, 0], "high": [700, 0]}]}
  })";

float xOf(const PosePlayer& player, const Name& bone) {
  return player.anchor(bone).value_or(Vec2{-99.0F, 0.0F}).x;
}

class PosePlayerOfBeads : public testing::Test {
 protected:
  FigureDefinition figure = figureOf(beads);
  PosePlayer player{figure};
};

TEST_F(PosePlayerOfBeads, AClipRunsOnItsOwnTimeAndHoldsItsLastPose) {
  player.update({.clip = "slide"}, 0.5F);
  EXPECT_FLOAT_EQ(xOf(player, "low"), 0.25F);

  player.update({.clip = "slide"}, 10.0F);
  EXPECT_FLOAT_EQ(xOf(player, "low"), 1.0F);
}

TEST_F(PosePlayerOfBeads, ProgressOverridesTime) {
  player.update({.clip = "slide", .progress = 0.6F}, 10.0F);

  EXPECT_FLOAT_EQ(xOf(player, "low"), 0.6F);
}

TEST_F(PosePlayerOfBeads, ALoopReturnsFromItsLastKeyToItsFirst) {
  player.update({.clip = "circle"}, 2.75F);

  EXPECT_FLOAT_EQ(xOf(player, "low"), 0.5F);
}

TEST_F(PosePlayerOfBeads, AChangeOfClipBlendsAndAnInterruptedBlendDoesNotJump) {
  player.update({}, 0.1F);
  player.update({.clip = "far"}, 0.1F);
  EXPECT_NEAR(xOf(player, "low"), 2.0F, 1e-4F);

  player.update({}, 0.0F);
  EXPECT_NEAR(xOf(player, "low"), 2.0F, 1e-4F);

  player.update({}, 0.1F);
  EXPECT_FLOAT_EQ(xOf(player, "low"), 0.0F);
}

TEST_F(PosePlayerOfBeads, AnOverlayLeavesBusyLegsAlone) {
  player.update({.clip = "far", .overlay = "point"}, 0.0F);

  EXPECT_FLOAT_EQ(xOf(player, "low"), 4.0F);
  EXPECT_FLOAT_EQ(xOf(player, "high"), 7.0F);
}

TEST_F(PosePlayerOfBeads, AnOverlayTakesFreeLegs) {
  player.update({.overlay = "point"}, 0.0F);

  EXPECT_FLOAT_EQ(xOf(player, "low"), 7.0F);
}

TEST_F(PosePlayerOfBeads, AMissingOverlayIsLeftOut) {
  player.update({.clip = "far", .overlay = "juggle"}, 0.0F);

  EXPECT_FLOAT_EQ(xOf(player, "high"), 4.0F);
}

TEST_F(PosePlayerOfBeads, ABoneTurnsByItsShareOfTheAim) {
  player.update({.clip = "point", .aimDegrees = 30.0F}, 0.0F);

  EXPECT_FLOAT_EQ(player.pose()[findBone(figure.rig, "high").value_or(0)].turnDegrees, 15.0F);
}

TEST(PosePlayer, AKneeBendsTheWayItIsToldAndAShortLegStaysWhole) {
  const FigureDefinition leg = figureOf(R"(
    "sheets": [],
    "bones": {
      "hip": {"at": [0, 80]},
      "knee": {"parent": "hip", "at": [0, -50]},
      "hoof": {"parent": "knee", "at": [0, -50], "plant": [0, 0], "knee": "back"}
    },
    "clips": {"idle": {"keys": [{}]}, "kick": {"blend": 0, "keys": [{"hoof": [500, 80]}]}})");
  PosePlayer player{leg};
  EXPECT_NEAR(xOf(player, "knee"), -0.3F, 1e-3F);
  EXPECT_NEAR(xOf(player, "hoof"), 0.0F, 1e-3F);

  player.update({.clip = "kick"}, 0.0F);
  EXPECT_NEAR(xOf(player, "hoof"), 1.0F, 1e-3F);
}

}  // namespace
}  // namespace anabasis
