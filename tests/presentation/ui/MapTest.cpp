#include <gmock/gmock.h>

#include "content/definition/Definition.hpp"
#include "presentation/ui/pages/Pages.hpp"

namespace anabasis {
namespace {

/// A corridor of a hall, a secret at its left end, and a long way to the right.
class Map : public testing::Test {
 protected:
  Map() {
    auto altar = std::make_shared<Definition>();
    altar->identity.sprite = "checkpoint";
    for (const float x : {8.5F, 20.5F, 300.5F}) {
      level.spawns.push_back({.definition = altar, .foot = {x, 0}});
    }
    view.actors = {{.position = {15, 0}}};
    view.room = 1;
    view.roomsSeen = {false, true, false};
  }

  std::vector<std::string> names() const {
    std::vector<std::string> all;
    for (const LevelChart::Label& label : LevelChart::of(level, view).labels) {
      all.push_back(label.name);
    }
    return all;
  }

  Level level{.map = {600, 4},
              .rooms = {{.name = "Secret", .box = {{0, 0}, {10, 4}}, .isHidden = true},
                        {.name = "Hall", .box = {{10, 0}, {30, 4}}},
                        {.name = "Road", .box = {{30, 0}, {570, 4}}},
                        {.box = {{570, 0}, {600, 4}}}}};
  View view;
};

TEST_F(Map, ShowsTheRoomsSeenAndAGlimpseOfTheWayOnButNothingOfASecret) {
  const LevelChart chart = LevelChart::of(level, view);

  EXPECT_EQ(chart.bounds.min.x, 10);
  EXPECT_EQ(chart.bounds.max.x, 35);
  EXPECT_THAT(names(), testing::ElementsAre("Hall"));
  ASSERT_EQ(chart.marks.size(), 2U);
  EXPECT_EQ(chart.marks[0].foot.x, 20.5F);
  EXPECT_EQ(chart.marks[1].sign, LevelChart::Sign::Hero);
}

TEST_F(Map, NamesTheHerosRoomFirstSoThatItIsNeverCrowdedOut) {
  view.roomsSeen = {true, true, true};

  EXPECT_THAT(names(), testing::ElementsAre("Hall", "Secret", "Road"));
}

TEST_F(Map, OpensOnTheHeroAndScrollsToTheEndOfALongLevel) {
  ArtLibrary art{ContentFiles::shipped()};
  EXPECT_FALSE(MapPanel(LevelChart::of(level, view), art.sheet("map"), pauseMapFrame).scrolls());
  view.roomsSeen = {true, true, true, true};
  MapPanel panel{LevelChart::of(level, view), art.sheet("map"), pauseMapFrame};

  EXPECT_TRUE(pauseMapFrame.contains(panel.at({15, 0})));
  EXPECT_FALSE(pauseMapFrame.contains(panel.at({600, 0})));
  EXPECT_FALSE(panel.scroll(-1));
  while (panel.scroll(1)) {
  }
  EXPECT_TRUE(pauseMapFrame.contains(panel.at({600, 0})));
}

}  // namespace
}  // namespace anabasis
