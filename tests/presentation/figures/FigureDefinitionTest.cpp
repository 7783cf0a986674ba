#include <string>

#include <gmock/gmock.h>

#include "FigureFolder.hpp"
#include "presentation/figures/FigureDefinition.hpp"
#include "presentation/figures/FigureLibrary.hpp"

namespace anabasis {
namespace {

using testing::HasSubstr;

std::string faultOfFigure(const std::string& members) {
  const FigureFolder folder;
  ArtLibrary art{folder.write(members)};
  try {
    FigureLibrary{art}.figure("sample");
  } catch (const DataError& error) {
    return error.what();
  }
  return "no fault";
}

std::string faultOfAmendment(const std::string& members) {
  return faultOfFigure(R"("like": "skeleton", )" + members);
}

TEST(FigureDefinition, AMissingClipFallsBackToTheNearestThing) {
  const FigureDefinition figure = figureOf(R"("like": "skeleton", "clips": {"run": null})");

  EXPECT_EQ(figure.clipFor("hurt").name.text(), "hurt");
  EXPECT_EQ(figure.clipFor("bite.windup").name.text(), "attack.windup");
  EXPECT_EQ(figure.clipFor("bite.recover").name.text(), "attack.recover");
  EXPECT_EQ(figure.clipFor("run").name.text(), "walk");
  EXPECT_EQ(figure.clipFor("bite.savour").name.text(), "idle");
  EXPECT_EQ(figure.clipFor("").name.text(), "idle");
}

TEST(FigureDefinition, AmendingABoneKeepsItsOtherKeys) {
  const FigureDefinition figure =
      figureOf(R"("like": "skeleton", "bones": {"head": {"at": [3, 60]}})");
  const Bone& head = figure.rig.at(findBone(figure.rig, "head").value_or(figure.rig.size()));

  EXPECT_EQ(head.joint, (Vec2{3.0F, 60.0F}));
  EXPECT_EQ(head.parent, findBone(figure.rig, "torso"));
  EXPECT_TRUE(head.upperBody);
}

TEST(FigureDefinition, AClipIsReplacedWhole) {
  const FigureDefinition figure =
      figureOf(R"("like": "skeleton", "clips": {"walk": {"keys": [{}]}})");

  EXPECT_FALSE(figure.clipFor("walk").gait.has_value());
}

TEST(FigureDefinition, AMisspeltNameIsReportedWithItsPlaceAndTheNearestOne) {
  EXPECT_THAT(faultOfFigure(R"("rig": "humanoyd")"),
              testing::AllOf(HasSubstr("sample.json:1:"), HasSubstr(R"("humanoid")")));
  EXPECT_THAT(faultOfAmendment(R"("poses": {"rest": {"haed": 5}})"), HasSubstr(R"("head")"));
  EXPECT_THAT(faultOfAmendment(R"("clips": {"idle": {"keys": [{"pose": "stnad"}]}})"),
              HasSubstr(R"("stand")"));
  EXPECT_THAT(faultOfAmendment(R"("bones": {"weapon": {"sprite": "swrod"}})"),
              testing::AllOf(HasSubstr("sample.json:1:"), HasSubstr(R"("sword")")));
  EXPECT_THAT(faultOfAmendment(R"("scael": 2)"), HasSubstr(R"("scale")"));
}

TEST(FigureDefinition, CirclesAreRefused) {
  EXPECT_THAT(faultOfFigure(R"("like": "sample")"), HasSubstr("in a circle"));
  EXPECT_THAT(faultOfAmendment(R"("bones": {"hips": {"parent": "head"}})"),
              HasSubstr("cannot hang from itself"));
  EXPECT_THAT(faultOfAmendment(R"("poses": {"stand": {"pose": "breathe"}})"),
              HasSubstr("cannot start from itself"));
}

TEST(FigureDefinition, WhatCouldNotBePlayedIsRefused) {
  EXPECT_THAT(faultOfAmendment(R"("clips": {"idle": null})"), HasSubstr(R"(the clip "idle")"));
  EXPECT_THAT(faultOfAmendment(R"("clips": {"idle": {"keys": []}})"), HasSubstr("one key"));
  EXPECT_THAT(faultOfAmendment(R"("clips": {"idle": {"keys": [{"at": 0.5}, {"at": 0.2}]}})"),
              HasSubstr("must be later"));
  EXPECT_THAT(faultOfAmendment(R"("bones": {"torso": {"plant": [0, 0]}})"),
              HasSubstr("two bones of its own"));
}

}  // namespace
}  // namespace anabasis
