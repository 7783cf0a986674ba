#include <gtest/gtest.h>

#include "support/Scenario.hpp"

namespace anabasis {
namespace {

enum class Answer : std::uint8_t { Retreat, Advance, Jump };

struct AttackCase {
  std::string kind;
  std::string attack;
  float distance;
  int damage;
  bool blockable;
  /// What dodges it, begun this many ticks after the wind-up does.
  Answer answer;
  Ticks answerAfter;
};

class HitAndDodge : public testing::TestWithParam<std::tuple<AttackCase, float>> {
 protected:
  HitAndDodge() {
    scenario.hero().faceTowards(scenario.entity(given().kind).position());
    scenario.runUntil(windupOf(attack()));
  }

  static const AttackCase& given() { return std::get<0>(GetParam()); }
  static float side() { return std::get<1>(GetParam()); }
  static Name attack() { return Name{given().attack}; }
  static Button towards() { return side() > 0 ? Button::Right : Button::Left; }
  static Button away() { return side() > 0 ? Button::Left : Button::Right; }

  /// Runs until the attack, and anything that it threw, is over.
  int damageTaken(InputFrame held = {}) {
    if (scenario.count(attackEnded(attack())) == 0) {
      scenario.runUntil(attackEnded(attack()), held);
    }
    scenario.run(40, held);
    int sum = 0;
    for (const auto& damage : scenario.all<journal::Damaged>()) {
      sum += damage.cause == attack() ? damage.amount : 0;
    }
    return sum;
  }

  // Only a Minotaur that cannot charge opens with its axe, and only a flat Talos flails.
  Scenario scenario{
      Layout{.spawns = {spawn("hero", 30),
                        spawn(given().kind, 30 + side() * given().distance, 1,
                              given().attack == "flail" ? R"("with": {"battery": 0})" : "")},
             .more = given().attack == "axe" ? R"("tokens": {"AIToken.Attack.Charge": 0})" : ""}};
};

std::string nameOfAttackCase(const testing::TestParamInfo<HitAndDodge::ParamType>& test) {
  const auto& [given, side] = test.param;
  return given.attack + "At" + std::to_string(std::lround(given.distance * 10)) +
         (side < 0 ? "Left" : "Right");
}

}  // namespace

TEST_P(HitAndDodge, AHeroWhoStandsStillIsHitOnce) {
  EXPECT_EQ(damageTaken(), given().damage);
}

TEST_P(HitAndDodge, AHeroWhoMovesInTimeIsNot) {
  scenario.run(given().answerAfter);
  if (given().answer == Answer::Jump) {
    scenario.run(30, {Button::Jump});
  } else {
    scenario.run(18, {given().answer == Answer::Retreat ? away() : towards()});
  }

  EXPECT_EQ(damageTaken(), 0);
  EXPECT_EQ(scenario.count(strikeOf(attack())), 1);
}

TEST_P(HitAndDodge, TheShieldStopsItOnlyIfItIsABlowOrAShot) {
  EXPECT_EQ(damageTaken({Button::Shield}), given().blockable ? 0 : given().damage);
}

TEST_P(HitAndDodge, ItShowsWhereItWillLandThroughoutItsWindup) {
  while (scenario.count(strikeOf(attack())) == 0) {
    ASSERT_EQ(scenario.entity(given().kind).appearance().warnings.size(), 1U);
    scenario.run(1);
  }
}

INSTANTIATE_TEST_SUITE_P(
    FromBothSides, HitAndDodge,
    testing::Combine(testing::ValuesIn(std::vector<AttackCase>{
                         {"skeleton", "sword", 0.5F, 10, true, Answer::Jump, 15},
                         {"skeleton", "sword", 2.0F, 10, true, Answer::Retreat, 15},
                         {"ranged_skeleton", "arrow", 1.0F, 5, true, Answer::Jump, 25},
                         {"ranged_skeleton", "arrow", 8.0F, 5, true, Answer::Jump, 55},
                         {"minotaur", "axe", 2.5F, 15, true, Answer::Retreat, 15},
                         {"minotaur", "charge", 9.5F, 15, false, Answer::Jump, 66},
                         {"talos", "ray", 8.0F, 15, true, Answer::Jump, 35},
                         {"talos", "flail", 2.3F, 10, true, Answer::Retreat, 16},
                         {"bronze_boar", "gore", 2.2F, 10, true, Answer::Jump, 20},
                         {"cyclops", "stomp", 0.5F, 15, false, Answer::Jump, 25},
                         {"cyclops", "stomp", 2.5F, 15, false, Answer::Jump, 30},
                         {"cyclops", "laser", 2.6F, 10, true, Answer::Retreat, 28},
                         {"cyclops", "laser", 7.0F, 10, true, Answer::Jump, 35},
                         {"cyclops", "rock", 7.1F, 15, true, Answer::Retreat, 70},
                         {"cyclops", "rock", 11.0F, 15, true, Answer::Advance, 70}}),
                     testing::Values(-1.0F, 1.0F)),
    nameOfAttackCase);

TEST(Shots, AWallStopsTheLaserAndAnArrowThatWereAimedBeforeTheHeroHid) {
  for (const auto& [kind, attack] : {std::pair{"cyclops", "laser"}, {"ranged_skeleton", "arrow"}}) {
    std::vector<std::string> map = hall(30);
    map[11][13] = map[12][13] = map[10][13] = '#';
    Scenario scenario{Layout{.map = map, .spawns = {spawn("hero", 14.4F), spawn(kind, 20)}}};
    scenario.runUntil(windupOf(attack));
    scenario.run(30);

    scenario.teleport("hero", {12.6F, 1});
    scenario.runUntil(attackEnded(attack));
    scenario.run(40);

    EXPECT_EQ(scenario.healthOf("hero"), 100) << attack;
  }
}

TEST(Shots, ARockFindsAHeroOnAPlatformAndOneUnderIt) {
  for (const float height : {1.0F, 4.0F}) {
    std::vector<std::string> map = hall(30);
    map[10].replace(8, 8, 8, '=');
    Scenario scenario{
        Layout{.map = map, .spawns = {spawn("hero", 12, height), spawn("cyclops", 21)}}};

    scenario.run(150);

    EXPECT_EQ(scenario.count(damageBy("rock")), 1) << height;
  }
}

TEST(Shots, TheFastestArrowCannotSkipTheHero) {
  for (float distance = 5.0F; distance < 6.0F; distance += 0.1F) {
    Scenario scenario{Layout{
        .spawns = {spawn("hero", 10), spawn("ranged_skeleton", 10 + distance, 1,
                                            R"("with": {"attacks": {"arrow": {"speed": 60}}})")}}};

    scenario.run(80);

    EXPECT_EQ(scenario.healthOf("hero"), 95) << distance;
  }
}

}  // namespace anabasis
