#include <utility>

#include <gmock/gmock.h>

#include "Bout.hpp"
#include "routes/survey/LevelSurvey.hpp"
#include "support/Mechanisms.hpp"

namespace anabasis {
namespace {

struct Puzzle {
  const char* name;
  Layout layout;
};

Layout gifted(const char* item, Layout layout) {
  layout.more = giving(item);
  return layout;
}

Layout overARiver(float width, std::vector<std::string> spawns) {
  Layout layout = hallWith(std::move(spawns));
  layout.map = hall(60, 22);
  fillCells(layout.map, {20, 0}, {20 + width, 1}, '~');
  return layout;
}

/// The exit is on a cliff that begins at x = 45.
Layout belowACliff(std::vector<std::string> spawns) {
  spawns.push_back(spawn("hero", 12));
  spawns.push_back(spawn("exit", 57, 12));
  Layout layout{.map = hall(60, 22), .spawns = std::move(spawns)};
  fillCells(layout.map, {45, 1}, {59, 12}, '#');
  return layout;
}

std::vector<Puzzle> puzzles() {
  const std::string lever = switchAt("lever", {3, 1});
  return {
      {"lever", hallWith({doorAt(30), lever})},
      {"timed plate", hallWith({doorAt(30), switchAt("plate", {3, 1}, 5)})},
      {"target", hallWith({doorAt(30), switchAt("target", {5, 3.5F})})},
      {"high target", hallWith({doorAt(30), switchAt("target", {5, 6})})},
      {"flames", hallWith({named("flame_wall", "door", {30, 1}, R"("size": [6, 20])"), lever})},
      {"lift", belowACliff({named("lift", "door", {43, 1},
                                  R"("lift": {"travel": [0, 10.5], "waits": true})"),
                            lever})},
      {"wall",
       gifted("horn", hallWith({named("cracked_wall", "wall", {30, 1}, R"("size": [1, 30])")}))},
      {"mask", gifted("mirror", hallWith({doorAt(30), switchAt("gorgon_mask", {28.5F, 1.6F}, 0,
                                                               R"("facing": "left")")}))},
      {"glide", gifted("wings", overARiver(13, {}))},
      {"ride", gifted("wings", overARiver(25, {spawn("updraught", 30)}))},
      {"vent",
       gifted("wings",
              belowACliff({lever, named("updraught", "door", {40.5F, 1},
                                        R"("size": [3, 14], "current": {"waits": true})")}))},
      {"won wings",
       overARiver(13, {named("encounter", "fight", {4, 1}, R"("size": [4, 4])"),
                       named("wings", "prize", {5, 3}, R"("gift": {"for": "fight"})")})},
      {"belt", hallWith({named("belt", "belt", {35, 1},
                               R"("size": [24, 0.5], "current": {"flow": [-4, 0]})"),
                         named("trip_hammer", "hammer", {33, 1}, R"("size": [2, 12])")})},
      {"gust", overARiver(5, {named("gust", "gust", {25, 1}, R"("size": [20, 12])")})}};
}

LevelSurvey surveyOfPuzzle(const Layout& layout) {
  return surveyLevel(shippedContent(), Scenario{layout}.simulation().level());
}

}  // namespace

TEST(SwitchesAndGifts, TheSurveyProvesEachAndEveryBotGetsThroughUnhurt) {
  for (const Puzzle& puzzle : puzzles()) {
    SCOPED_TRACE(puzzle.name);
    const LevelSurvey survey = surveyOfPuzzle(puzzle.layout);
    EXPECT_THAT(survey.route, testing::Not(testing::IsEmpty()));
    EXPECT_THAT(survey.gifts, testing::Each(testing::Field(&LevelSurvey::Gift::isNeeded, true)));
    for (const BotStyle style : {BotStyle::Careful, BotStyle::Novice, BotStyle::Careless}) {
      Bout bout{style, puzzle.layout};
      EXPECT_TRUE(bout.play(30 * ticksPerSecond));
      EXPECT_EQ(bout.damageTaken(), 0);
    }
  }
}

TEST(SwitchesAndGifts, ABotGoesOnOnceItHasCrossedATripwireOutOfViewOfItsGate) {
  const Layout layout{
      .map = hall(120),
      .spawns = {spawn("hero", 80), spawn("exit", 115), doorAt(100), switchAt("tripwire", {5, 1})}};

  EXPECT_TRUE(Bout(BotStyle::Careful, layout).play(30 * ticksPerSecond));
}

TEST(SwitchesAndGifts, ABotTurnsAMasksBeamWhereverItsLaneEnds) {
  for (int tenths = 0; tenths < 10; ++tenths) {
    const Vec2 foot{28.0F + static_cast<float>(tenths) / 10, 1.6F};
    const Layout layout = gifted(
        "mirror", hallWith({doorAt(30), switchAt("gorgon_mask", foot, 0, R"("facing": "left")")}));

    EXPECT_TRUE(Bout(BotStyle::Careless, layout).play(15 * ticksPerSecond)) << foot.x;
  }
}

TEST(SwitchesAndGifts, TheSurveyFindsNoWayWithoutTheGift) {
  for (Puzzle& puzzle : puzzles()) {
    if (!std::exchange(puzzle.layout.more, "").empty()) {
      EXPECT_THAT(surveyOfPuzzle(puzzle.layout).route, testing::IsEmpty()) << puzzle.name;
    }
  }
}

TEST(SwitchesAndGifts, TheSurveyDoesNotCountOnATimedSwitchThatIsTooBrief) {
  EXPECT_THAT(surveyOfPuzzle(hallWith({doorAt(30), switchAt("plate", {3, 1}, 3)})).route,
              testing::IsEmpty());
}

TEST(SwitchesAndGifts, TheSurveyWarnsOfALeverThatCanBeLeftBehindForGood) {
  Layout layout{
      .spawns = {spawn("hero", 8, 8), switchAt("lever", {3, 8}), doorAt(30), spawn("exit", 57)}};
  fillCells(layout.map, {1, 1}, {12, 8}, '#');
  EXPECT_THAT(surveyOfPuzzle(layout).deadEnds, testing::SizeIs(1));

  fillCells(layout.map, {12, 1}, {13, 8}, 'H');

  EXPECT_THAT(surveyOfPuzzle(layout).deadEnds, testing::IsEmpty());
}

TEST(SwitchesAndGifts, AGiftOpensASecretOnlyIfTheDetourNeedsIt) {
  const auto wallAt = [](const char* id, float x) {
    return named("cracked_wall", id, {x, 1}, R"("size": [1, 30])");
  };
  const LevelSurvey survey = surveyOfPuzzle(gifted(
      "horn",
      hallWith({wallAt("closet", 7), spawn("secret", 3), wallAt("way", 30), spawn("secret", 40)})));

  ASSERT_THAT(survey.gifts, testing::SizeIs(1));
  EXPECT_EQ(survey.gifts[0].secrets, 1);
}

}  // namespace anabasis
