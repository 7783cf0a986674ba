#include <gmock/gmock.h>

#include "Trip.hpp"

namespace anabasis {
namespace {

struct ObstacleCourse {
  const char* name;
  std::vector<std::string> map;
  std::vector<std::string> spawns;
  bool needsDash = false;
};

void PrintTo(const ObstacleCourse& course, std::ostream* out) {
  *out << course.name;
}

std::string liftAt(float x, float y, const std::string& settings) {
  return spawn("lift", x, y, R"("with": {"lift": {)" + settings + "}}");
}

std::string jetAt(float x, const std::string& settings = {}) {
  return spawn("fire_jet", x, 1, R"("with": {"hazard": {)" + settings + "}}");
}

// clang-format off
std::vector<ObstacleCourse> obstacleCourses() {
  const std::vector<std::string> chasm{".@..........................E.",
                                       "####......................####",
                                       "####~~~~~~~~~~~~~~~~~~~~~~####"};
  const std::vector<std::string> tunnel{"########################",
                                        "........................",
                                        ".@....................E.",
                                        "########################"};
  return {
      {"StepsOfThree", {"........E.",
                        ".......###",
                        ".......###",
                        ".......###",
                        "....######",
                        "....######",
                        ".@..######",
                        "##########"}},
      {"AGapOfSix", {".@..........E.",
                     "####......####"}},
      {"AGapOfNine", {".@.............E.",
                      "####.........####"}, {}, true},
      {"SpikesUnderALowRoof", {"############",
                               "............",
                               "............",
                               "............",
                               ".@..^^^...E.",
                               "############"}},
      {"PillarsInARiver", {".@................E.",
                           "###...#....#...#####",
                           "###~~~#~~~~#~~~#####"}},
      {"ADropThroughAPlatform", {"#.@..#",
                                 "#====#",
                                 "#....#",
                                 "#....#",
                                 "#....#",
                                 "#....#",
                                 "#...E#",
                                 "######"}},
      {"AShaftOneTileWide", {".@.......",
                             "####.####",
                             "####.####",
                             "####.####",
                             "####.....",
                             "####.....",
                             "####.....",
                             "####....E",
                             "#########"}},
      {"ALedgeUnderHisOwn", {".@.......",
                             "#####....",
                             ".........",
                             ".........",
                             ".........",
                             ".........",
                             "E........",
                             "####^^^^^",
                             "#########"}},
      {"LaddersUpAndDown", {"..............",
                            "...H####H#####",
                            "...H####H#####",
                            "...H####H#####",
                            "...H####H.....",
                            "...H####H.....",
                            ".@.H####H...E.",
                            "##############"}},
      {"FromLadderToLadderOverAPit", {".............E",
                                      "..........H###",
                                      "..........H###",
                                      "......H...H###",
                                      "......H...H###",
                                      "......H...H###",
                                      ".@....H....###",
                                      "###........###"}},
      {"ALiftAcross", chasm, {liftAt(6, 1.5F, R"("travel": [18, 0])")}},
      {"ALiftUp", {"........E.",
                   ".......###",
                   ".......###",
                   ".......###",
                   ".......###",
                   ".......###",
                   ".......###",
                   ".......###",
                   ".@.....###",
                   "##########"}, {liftAt(5.5F, 1, R"("travel": [0, 7.5])")}},
      {"ADiagonalLiftThatNeverRests", chasm, {liftAt(6, 1.5F, R"("travel": [17, 5], "rest": 0)")}},
      {"FromLiftToLift", chasm, {liftAt(6, 1.5F, R"("travel": [6, 0])"),
                                 liftAt(24, 1.5F, R"("travel": [-6, 0], "speed": 2)")}},
      {"AChainOfClouds", chasm, {spawn("cloud", 8, 2), spawn("cloud", 14, 3), spawn("slab", 20, 2)}},
      {"FromACloudToALift", chasm, {spawn("cloud", 8, 2),
                                    liftAt(24, 1.5F, R"("travel": [-9, 0])")}},
      {"ALiftPastAJet", chasm, {liftAt(6, 1.5F, R"("travel": [18, 0])"),
                                spawn("fire_jet", 15, 1, R"("with": {"size": [1, 9]})")}},
      {"JetsOutOfStep", tunnel, {jetAt(6.5F), jetAt(9.5F, R"("delay": 1)"), jetAt(12.5F, R"("delay": 2)")}},
      {"JetsThatNeverAllRestAtOnce", tunnel, {jetAt(8.5F, R"("period": 2, "active": 1.1)"),
                                              jetAt(10, R"("period": 2, "active": 1.1, "delay": 1)"),
                                              jetAt(11.5F, R"("period": 2, "active": 1.1)")}, true},
  };
}
// clang-format on

class PathFollowerOn : public testing::TestWithParam<ObstacleCourse> {};

}  // namespace

TEST_P(PathFollowerOn, ReachesTheExitUnhurtWheneverHeSetsOut) {
  const Level level = levelFrom({.map = GetParam().map, .spawns = GetParam().spawns});
  ASSERT_FALSE(surveyLevel(shippedContent(), level).route.empty());

  for (const Ticks delay : {0, 47, 101, 163, 290}) {
    SCOPED_TRACE(delay);
    Trip trip{level};
    trip.hold({}, delay);

    EXPECT_TRUE(trip.reachesTheExit()) << "he is at " << testing::PrintToString(trip.foot());
    EXPECT_EQ(trip.mishaps, 0);
    EXPECT_TRUE(!GetParam().needsDash || trip.dashes > 0);
  }
}

INSTANTIATE_TEST_SUITE_P(Terrain, PathFollowerOn, testing::ValuesIn(obstacleCourses()),
                         [](const auto& course) { return course.param.name; });

}  // namespace anabasis
