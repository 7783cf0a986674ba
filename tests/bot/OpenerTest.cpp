#include <fmt/format.h>
#include <gmock/gmock.h>

#include "Bout.hpp"

namespace anabasis {
namespace {

std::string shutGate(const char* id, float x) {
  return spawn(
      "gate", x, 1,
      fmt::format(R"("id": "{}", "with": {{"size": [1, 30], "gate": {{"shut": true}}}})", id));
}

std::string plateFor(const char* gate, Vec2 foot, Vec2 size = {1, 2}, const char* waves = "") {
  return spawn("encounter", foot.x, foot.y,
               fmt::format(R"("with": {{"size": [{}, {}], )"
                           R"("encounter": {{"gates": ["{}"], "waves": [{}]}}}})",
                           size.x, size.y, gate, waves));
}

bool bothBotsFinish(const Layout& layout) {
  return Bout{BotStyle::Careful, layout}.play() && Bout{BotStyle::Careless, layout}.play();
}

}  // namespace

TEST(BotAtAShutGate, GoesBackToWhatOpensIt) {
  EXPECT_TRUE(bothBotsFinish(hallWith({shutGate("door", 20), plateFor("door", {3, 1})})));
}

TEST(BotAtAShutGate, GoesToAnOpenerFromWhichTheGateIsOutOfView) {
  EXPECT_TRUE(bothBotsFinish({.map = hall(200),
                              .spawns = {spawn("hero", 100), spawn("exit", 195),
                                         shutGate("door", 190), plateFor("door", {3, 1})}}));
}

TEST(BotAtAShutGate, JumpsForAnOpenerInTheAir) {
  EXPECT_TRUE(bothBotsFinish(hallWith({shutGate("door", 20), plateFor("door", {5, 4}, {1, 1})})));
}

TEST(BotAtAShutGate, FirstOpensTheGateBeforeTheOpener) {
  EXPECT_TRUE(bothBotsFinish(hallWith({shutGate("door", 30), plateFor("door", {3, 1}),
                                       shutGate("closet", 7), plateFor("closet", {25, 4})})));
}

TEST(BotAtAShutGate, PassesOverAnOpenerThatIsOutOfReach) {
  EXPECT_TRUE(bothBotsFinish(hallWith({shutGate("door", 20), plateFor("door", {22, 1}),
                                       plateFor("door", {15, 9}), plateFor("door", {3, 1})})));
}

TEST(BotAtAShutGate, WinsTheFightThatOpensIt) {
  EXPECT_TRUE(bothBotsFinish(
      hallWith({shutGate("door", 50), plateFor("door", {4, 1}, {6, 4}, R"(["guard"])"),
                spawn("skeleton", 2, 1, R"("id": "guard", "reserve": true)")})));
}

}  // namespace anabasis
