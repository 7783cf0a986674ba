#include <gmock/gmock.h>

#include "content/NPCFactory.hpp"
#include "content/cast/Meeting.hpp"

namespace anabasis {
namespace {

constexpr std::array everyNpc{"hermes", "philosopher", "satyr", "wizard"};

}  // namespace

TEST(NPCFactoryTest, AllFourAreMadeFromTheRecipe) {
  EXPECT_EQ(NPCFactory::kindsIn(shippedContent()),
            (std::vector<Name>{"hermes", "philosopher", "satyr", "wizard"}));
}

TEST(NPCFactoryTest, EachStandsWhereItsMapSymbolIsAndNowhereElse) {
  Scenario scenario{"..........", "..........", "@.*.1.2.3.", "##########"};

  EXPECT_EQ(scenario.entity("hermes").position(), (Vec2{2.5F, 1}));
  EXPECT_EQ(scenario.entity("philosopher").position(), (Vec2{4.5F, 1}));
  EXPECT_EQ(scenario.entity("wizard").position(), (Vec2{6.5F, 1}));
  EXPECT_EQ(scenario.entity("satyr").position(), (Vec2{8.5F, 1}));
  EXPECT_EQ(scenario.simulation().scene().entities().size(), 5U);
}

TEST(NPCFactoryTest, EachTalksAtFiveWithinTwoTilesAndOtherwiseWandersAtOne) {
  for (const char* kind : everyNpc) {
    for (const Facing side : {Facing::Left, Facing::Right}) {
      Meeting near{{.kind = kind, .distance = 2, .side = side}};
      near.creature().face(side);
      near.run(300);
      ASSERT_EQ(near.all<journal::TaskChanged>().size(), 1U) << kind;
      EXPECT_EQ(near.taskOf(kind), "standStill");
      EXPECT_EQ(near.all<journal::TaskChanged>()[0].priority, 5);
      EXPECT_EQ(near.creature().facing(), opposite(side));
      EXPECT_NEAR(near.creature().position().x, 30 + 2 * sign(side), 0.001F);

      Meeting far{{.kind = kind, .distance = 2.05F, .side = side}};
      far.run(1);
      EXPECT_EQ(far.taskOf(kind), "wander");
      EXPECT_EQ(far.all<journal::TaskChanged>().at(0).priority, 1);
    }
  }
}

TEST(NPCFactoryTest, EachWandersWithoutLeavingItsPlatform) {
  for (const char* kind : everyNpc) {
    std::vector<std::string> map = hall();
    map[9].replace(30, 3, "===");
    Scenario scenario{Layout{.map = map, .spawns = {spawn("hero", 5), spawn(kind, 31.5F, 5)}}};
    float walked = 0.0F;
    while (scenario.now() < 60 * ticksPerSecond) {
      scenario.run(1);
      const Entity& npc = scenario.entity(kind);
      walked += distance(npc.position(), npc.previousPosition());
      ASSERT_NEAR(npc.position().y, 5.0F, 0.001F) << kind;
    }
    EXPECT_GT(walked, 5.0F) << kind;
  }
}

TEST(NPCFactoryTest, AllButHermesDieOfFiftyDamage) {
  for (const char* kind : {"philosopher", "satyr", "wizard"}) {
    Meeting meeting{{kind, 20}};
    meeting.wound(kind, 49);
    meeting.run(60);
    EXPECT_EQ(meeting.healthOf(kind), 1);
    meeting.wound(kind, 1);
    meeting.run(60);
    EXPECT_FALSE(meeting.has(kind));
  }
}

TEST(NPCFactoryTest, NothingHurtsOrMovesHermes) {
  Meeting meeting{{"hermes", 1.5F}};
  for (int press = 0; press < 100; ++press) {
    meeting.tap({Button::Attack, Button::Special});
  }

  EXPECT_EQ(meeting.simulation().view().hero.javelins, 0);
  EXPECT_THAT(meeting.all<journal::Damaged>(), testing::IsEmpty());
  EXPECT_NEAR(meeting.creature().position().x, 31.5F, 0.001F);
  EXPECT_EQ(meeting.taskOf("hermes"), "standStill");
}

TEST(NPCFactoryTest, TheirFightsAreTheSameOnEveryDifficulty) {
  const auto fight = [](const char* kind, Difficulty difficulty) {
    Meeting meeting{{.kind = kind, .distance = 3, .settings = {.difficulty = difficulty}}};
    std::vector<int> story{meeting.healthOf(kind)};
    meeting.wound(kind, 1);
    meeting.run(900);
    for (const auto& change : meeting.all<journal::AttackChanged>()) {
      story.push_back(change.tick);
    }
    for (const auto& damage : meeting.all<journal::Damaged>()) {
      story.insert(story.end(), {damage.tick, damage.amount});
    }
    return story;
  };

  for (const char* kind : {"wizard", "satyr"}) {
    const std::vector<int> normal = fight(kind, Difficulty::Normal);
    EXPECT_GT(normal.size(), 10U);
    EXPECT_EQ(fight(kind, Difficulty::Easy), normal) << kind;
    EXPECT_EQ(fight(kind, Difficulty::Hard), normal) << kind;
  }
}

}  // namespace anabasis
