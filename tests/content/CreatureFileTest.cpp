#include <gmock/gmock.h>

#include "ai/tasks/AITaskComponent.hpp"
#include "components/combat/AttackComponent.hpp"
#include "content/LevelReader.hpp"
#include "data/Json.hpp"
#include "support/Faulty.hpp"
#include "support/Scenario.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {
namespace {

/// The keys stand on line 2.
std::string creatureFault(const std::string& parent, const std::string& keys) {
  const std::string text = R"({"format": 1, "inherits": ")" + parent + "\",\n" + keys + "}";
  return faultOf([&] { shippedContent().readLooseDefinition("imp", parseJson(text, "imp.json")); });
}

/// "name priority" for each task in the order added, with the hero on the creature's own spot.
std::vector<std::string> tasksWhenAllApply(const char* kind) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 10), spawn(kind, 10)}}};
  scenario.run(1);
  std::vector<std::string> tasks;
  for (const auto& candidate : scenario.entity(kind).get<AITaskComponent>().candidates()) {
    tasks.push_back(std::string{candidate.task->getName().text()} + ' ' +
                    std::to_string(candidate.priority));
  }
  return tasks;
}

/// Replaces the `skip`-th value in the tree with `junk`. False when there are not so many.
bool spoil(Value& node, int& skip, const Value& junk) {
  if (skip-- == 0) {
    node = junk;
    return true;
  }
  if (node.is(Value::Type::Object)) {
    for (Value member : node.members()) {
      const std::string key = member.key();
      if (spoil(member, skip, junk)) {
        node.set(key, member);
        return true;
      }
    }
  } else if (node.is(Value::Type::List)) {
    Value list{Value::Type::List, node.place()};
    bool spoilt = false;
    for (Value item : node.items()) {
      spoilt = spoilt || spoil(item, skip, junk);
      list.append(item);
    }
    node = list;
    return spoilt;
  }
  return false;
}

}  // namespace

TEST(CreatureFile, OwnTasksComeBeforeInheritedOnes) {
  using testing::ElementsAre;
  EXPECT_THAT(tasksWhenAllApply("skeleton"), ElementsAre("melee 15", "chase 10", "wander 1"));
  EXPECT_THAT(tasksWhenAllApply("ranged_skeleton"),
              ElementsAre("ranged 15", "melee 15", "chase 10", "wander 1"));
  EXPECT_THAT(tasksWhenAllApply("minotaur"),
              ElementsAre("charge 16", "melee 15", "chase 10", "wander 1"));
  EXPECT_THAT(tasksWhenAllApply("cyclops"),
              ElementsAre("laser 13", "rock 12", "stomp 15", "chase 10", "wander 1"));
}

TEST(CreatureFile, AnHeirChangesOnlyWhatItNames) {
  const Scenario scenario{Layout{
      .spawns = {spawn("hero", 5),
                 spawn("skeleton", 40, 1, R"("with": {"attacks": {"sword": {"damage": 25}}})")}}};
  const AttackSpec& sword = findAttack(scenario.entity("skeleton"), "meleeAttack")->spec();

  EXPECT_EQ(sword.damage, 25);
  EXPECT_EQ(sword.cooldown, 96);
  EXPECT_EQ(scenario.healthOf("skeleton"), 30);
}

TEST(CreatureFile, NamesTheFilePlaceAndCauseOfAFault) {
  EXPECT_EQ(creatureFault("skeleton", R"("helth": 5)"),
            R"(imp.json:2:10: unknown key "helth"; did you mean "health"?)");
  EXPECT_EQ(creatureFault("skelton", ""),
            R"(imp.json:1:27: unknown kind "skelton"; did you mean "skeleton"?)");
  EXPECT_EQ(creatureFault("skeleton", R"("size": [0, 2])"),
            "imp.json:2:10: this must be from 0.2 to 200, not 0");
  EXPECT_EQ(creatureFault("skeleton", R"("tasks": [{"type": "chaze"}])"),
            R"(imp.json:2:20: unknown task type "chaze"; did you mean "chase"?)");
  EXPECT_EQ(creatureFault("skeleton", R"("drops": ["urn"])"),
            "imp.json:2:11: only a pickup can be dropped");
  EXPECT_EQ(creatureFault("skeleton", R"("figure": "skelton")"),
            R"(imp.json:2:11: unknown figure "skelton"; did you mean "skeleton"?)");
}

TEST(CreatureFile, RefusesAnUnfairWindup) {
  EXPECT_EQ(creatureFault("skeleton", R"("attacks": {"sword": {"windup": 0.3}})"),
            R"(imp.json:2:33: "windup" must be from 0.4 to 3600, not 0.3)");
}

TEST(CreatureFile, RefusesATaskWhoseEventNothingListensTo) {
  EXPECT_EQ(
      creatureFault("cyclops", R"("tasks": [{"type": "ranged", "event": "lazerAttack"}])"),
      R"(imp.json:2:39: no attack listens to this task: unknown event "lazerAttack"; did you mean "laserAttack"?)");
  EXPECT_THAT(creatureFault("skeleton", R"("tasks": [{"type": "charge"}])"),
              testing::HasSubstr("a charge task needs exactly one attack"));
  EXPECT_EQ(creatureFault("walker", ""), "accepted")
      << "the inherited melee task needs no listener";
}

TEST(CreatureFile, AFaultInAnAttackIsNotReportedAgainByItsTask) {
  EXPECT_EQ(creatureFault("cyclops", R"("attacks": {"rock": {"damage": "much"}})"),
            R"(imp.json:2:32: "damage" must be a number, not text)");
}

TEST(CreatureFile, RefusesACycleOfInheritance) {
  const TemporaryFolder overlay;
  overlay.write("creatures/hen.json", R"({"format": 1, "inherits": "egg"})");
  overlay.write("creatures/egg.json", R"({"format": 1, "inherits": "hen"})");

  EXPECT_THAT(faultOf([&] { return Content{ContentFiles::shipped(overlay.path())}; }),
              testing::HasSubstr("hen.json:1:27: it inherits from itself"));
}

TEST(CreatureFile, AnySpoiltValueIsEitherRefusedOrRunsWithFinitePositions) {
  const Value junk = parseJson(R"([null, 0, -1, 200, 1e30, "", [], {}, true])", "junk");
  const Level arena = readLevel(
      "arena",
      parseJson(R"({"format": 1, "map": ["", "", "", "", "..@.......", "##########"]})", "arena"),
      shippedContent());
  int refused = 0;
  int run = 0;
  for (const auto& [kind, definition] : shippedContent().definitions()) {
    // A champion is large, and most of it is its parent, so each of its values gets one piece of
    // junk.
    const int stride = kind.starts_with("champion_") ? static_cast<int>(junk.items().size()) : 1;
    int first = 0;
    for (const Value& replacement : junk.items()) {
      for (int index = first++ % stride;; index += stride) {
        Value spoilt = definition->source;
        spoilt.erase("inherits");
        if (int skip = index; !spoil(spoilt, skip, replacement)) {
          break;
        }
        Level level = arena;
        try {
          Spawn& subject = kind == "hero" ? level.spawns.front()
                                          : level.spawns.emplace_back(Spawn{"subject", {}, {4, 1}});
          subject.definition = shippedContent().readLooseDefinition(
              definition->identity.kind == "hero" ? "hero" : "subject", spoilt);
        } catch (const DataError&) {
          ++refused;
          continue;
        }
        Simulation simulation{shippedContent(), level, {}};
        for (Ticks tick = 0; tick < 100; ++tick) {
          simulation.tick(tick % 20 == 0
                              ? InputFrame{Button::Attack, Button::Jump, Button::Interact}
                              : InputFrame{});
        }
        for (const ActorView& actor : simulation.view().actors) {
          ASSERT_TRUE(std::isfinite(actor.position.x + actor.position.y)) << kind << index;
        }
        ++run;
      }
    }
  }
  EXPECT_GT(refused, 3000);
  EXPECT_GT(run, 1000);
}

TEST(CreatureFile, RefusesAnAttackThatOutlastsTheLeaseOfItsToken) {
  EXPECT_EQ(creatureFault("skeleton", R"("attacks": {"sword": {"windup": 14}})"), "accepted");
  EXPECT_EQ(
      creatureFault("skeleton", R"("attacks": {"sword": {"windup": 20}})"),
      R"(imp.json:2:22: this attack takes 20.75 s, but the "lease" of AIToken.Attack.Melee ends after 15 s)");
}

TEST(CreatureFile, RefusesAPickupThatIsAnEncounterBecauseLootHasNoSpawnsToCall) {
  EXPECT_EQ(faultOf([] {
              shippedContent().readLooseDefinition(
                  "bait",
                  parseJson(R"({"format": 1, "size": [1, 1], "pickup": {}, "encounter": {}})",
                            "bait.json"));
            }),
            R"(bait.json:1:41: "pickup" cannot go with "encounter")");
}

TEST(CreatureFile, RefusesMoreValuesThanTheLimit) {
  std::string drops;
  for (int count = 0; count < 5000; ++count) {
    drops += R"("coin",)";
  }

  EXPECT_THAT(creatureFault("skeleton", R"("drops": [)" + drops + "]"),
              testing::EndsWith("values, and the limit is 5000"));
}

}  // namespace anabasis
