#include <fmt/format.h>
#include <gtest/gtest.h>

#include "ai/tasks/AITaskComponent.hpp"
#include "content/cast/Meeting.hpp"

namespace anabasis {
namespace {

/// In the order they were added, asked with the hero so near that all of them apply.
std::string castTaskList(const std::string& kind) {
  Meeting meeting{{kind, 1.0F}};
  meeting.run(1);
  std::vector<std::string> tasks;
  for (const auto& candidate : meeting.creature().get<AITaskComponent>().candidates()) {
    tasks.push_back(fmt::format("{} {}", candidate.task->getName().text(), candidate.priority));
  }
  return fmt::format("{}", fmt::join(tasks, ", "));
}

struct AttackRow {
  std::string kind;
  Name attack;
  float range = 0.0F;
  Ticks windup = 0;
  Ticks cooldown = 0;
  Ticks claim = 15;
  /// A flyer measures to the hero's side, not to his feet.
  float extra = 0.0F;
};

void PrintTo(const AttackRow& row, std::ostream* out) {
  *out << row.kind << '_' << row.attack.text();
}

}  // namespace

TEST(CastFigures, EachEnemyHasItsHealth) {
  const std::map<std::string, int> healths{{"centaur", 80}, {"medusa", 150}, {"cerberus", 250},
                                           {"zeus", 500},   {"harpy", 20},   {"ranged_harpy", 20}};
  for (const auto& [kind, health] : healths) {
    EXPECT_EQ(Meeting{{kind}}.healthOf(kind), health) << kind;
  }
}

TEST(CastFigures, EachEnemyHasItsOwnTasksAndThenTheInheritedOnes) {
  EXPECT_EQ(castTaskList("centaur"), "charge 16, ranged 12, melee 15, chase 10, wander 1");
  EXPECT_EQ(castTaskList("medusa"), "melee 15, ranged 12, wander 1");
  EXPECT_EQ(castTaskList("cerberus"), "melee 15");
  EXPECT_EQ(castTaskList("zeus"), "ranged 12, melee 15, chase 10, wander 1");
  EXPECT_EQ(castTaskList("harpy"), "melee 15, chase 10, wander 1");
  EXPECT_EQ(castTaskList("ranged_harpy"), "ranged 15, chase 10, wander 1");
}

TEST(CastFigures, EachChaserSeesFartherThanItAttacks) {
  const std::map<std::string, float> beyondReach{
      {"centaur", 10.5F}, {"zeus", 9.5F}, {"harpy", 2.5F}, {"ranged_harpy", 9.0F}};
  for (const auto& [kind, distance] : beyondReach) {
    Meeting meeting{{kind, distance}};
    meeting.run(1);
    EXPECT_EQ(meeting.taskOf(kind), "chase") << kind;
  }
}

class CastAttackFigures : public testing::TestWithParam<AttackRow> {
 protected:
  static MeetingPlan planAt(float distance, Facing side) {
    return {.kind = GetParam().kind,
            .distance = distance + GetParam().extra,
            .side = side,
            .settings = {.invulnerable = true}};
  }
};

TEST_P(CastAttackFigures, KeepsItsWindupAndCooldownAtTheEdgeOfItsRange) {
  const AttackRow& row = GetParam();
  for (const Facing side : {Facing::Left, Facing::Right}) {
    Meeting meeting{planAt(row.range, side)};
    meeting.runOnTheSpot(900);

    const std::vector<Ticks> windups = meeting.ticksOf(windupOf(row.attack));
    ASSERT_GE(windups.size(), 2U);
    EXPECT_EQ(meeting.ticksOf(strikeOf(row.attack)).at(0) - windups[0], row.windup);
    EXPECT_EQ(windups[1] - meeting.ticksOf(attackEnded(row.attack)).at(0),
              row.cooldown + row.claim);
  }
}

TEST_P(CastAttackFigures, NeverBeginsBeyondItsRange) {
  for (const Facing side : {Facing::Left, Facing::Right}) {
    Meeting meeting{planAt(GetParam().range + 0.05F, side)};
    meeting.runOnTheSpot(900);
    EXPECT_EQ(meeting.count(windupOf(GetParam().attack)), 0);
  }
}

INSTANTIATE_TEST_SUITE_P(Attacks, CastAttackFigures,
                         testing::Values(AttackRow{"centaur", "charge", 10, 36, 300, 0},
                                         AttackRow{"centaur", "arrow", 8, 42, 120},
                                         AttackRow{"medusa", "bite", 2.5F, 36, 120},
                                         AttackRow{"medusa", "gaze", 7, 60, 300},
                                         AttackRow{"cerberus", "bite", 4, 30, 90},
                                         AttackRow{"zeus", "sword", 3, 30, 120},
                                         AttackRow{"zeus", "lightning", 9, 60, 180},
                                         AttackRow{"harpy", "swoop", 1.5F, 30, 120, 15, 0.35F},
                                         AttackRow{"ranged_harpy", "feather", 8, 42, 180, 15,
                                                   0.35F}),
                         testing::PrintToStringParamName());

}  // namespace anabasis
