#include <fmt/format.h>
#include <gmock/gmock.h>

#include "components/combat/AttackComponent.hpp"
#include "content/NPCFactory.hpp"
#include "content/cast/Meeting.hpp"
#include "support/Program.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {
namespace {

// From here to curseVocabulary(), and the Oracle's file, are the example in docs/npcs.md.
class CurseAttackComponent final : public AttackComponent {
 public:
  CurseAttackComponent(const AttackSpec& spec, float radius)
      : AttackComponent(spec), radius_(radius) {}

 private:
  Box area() const { return Box::around(aim(), {radius_, radius_}); }

  void testHit(Entity& target) override {
    if (area().overlaps(target.bounds())) {
      deliver(target, makeHit());
    }
  }

  void warn(Appearance& appearance, Warning base) const override {
    base.from = area().min;
    base.to = area().max;
    appearance.warnings.push_back(base);
  }

  float radius_;
};

Vocabulary curseVocabulary() {
  Vocabulary vocabulary = Vocabulary::standard();
  vocabulary.attacks.push_back({"curse",
                                {.event = "castCurse", .tag = "AIToken.Attack.Ranged", .claim = 0},
                                [](Fields& fields, const AttackSpec& spec) {
                                  const float radius = fields.number("radius", 1.0F, 0.1F, 5.0F);
                                  return DefinitionBuilder::builderOf<CurseAttackComponent>(spec,
                                                                                            radius);
                                }});
  return vocabulary;
}

constexpr const char* oracleFile = R"({
  "format": 1,
  "inherits": "npc",
  "title": "Oracle",
  "figure": "wizard",
  "provoked": {"calmsAfter": 8},
  "attacks": {"curse": {"type": "curse", "damage": 20, "range": 6, "windup": 0.8, "radius": 1}},
  "tasks": [{"type": "retaliate", "priority": 10, "event": "castCurse"}],
  "npc": {"lines": ["I knew you would come."], "outcries": ["I knew that too."]}
})";

std::string traceWithOverlay(const TemporaryFolder& overlay, const std::string& level) {
  const ProgramResult run = runProgram(
      "anabasis-sim", {"run", level, "--content", overlay.path().string(), "--ticks", "600"});
  EXPECT_EQ(run.status, 0) << run.err;
  return run.out;
}

}  // namespace

TEST(Extension, OneJsonFileMakesAnEnemyThatFights) {
  const TemporaryFolder overlay;
  overlay.write("creatures/empusa.json", R"({
    "format": 1, "inherits": "walker", "health": 40,
    "attacks": {"claw": {"type": "melee", "damage": 7, "range": 1.5, "windup": 0.4}}
  })");
  const std::string level = overlay.write("lair.json", R"({
    "format": 1, "map": ["............", "............", ".@..........", "############"],
    "spawns": [{"kind": "empusa", "x": 9, "y": 1}]
  })");

  const std::string trace = traceWithOverlay(overlay, level);
  for (const char* line : {
           R"("entity":"empusa-1","task":"chase","priority":10)",
           R"("entity":"empusa-1","task":"melee","priority":15)",
           R"("entity":"empusa-1","tag":"AIToken.Attack.Melee","change":"locked")",
           R"("entity":"hero","source":"empusa-1","cause":"claw","amount":7,"health":93)",
       }) {
    EXPECT_THAT(trace, testing::HasSubstr(line));
  }
}

TEST(Extension, AnNpcRetaliatesWithItsOwnComponentAndEvent) {
  const TemporaryFolder overlay;
  overlay.write("creatures/oracle.json", oracleFile);
  const Content content{ContentFiles::shipped(overlay.path()), curseVocabulary()};
  Scenario scenario{
      Layout{.spawns = {spawn("hero", 10), spawn("oracle", 11.5F)}, .content = &content}};
  EXPECT_THAT(NPCFactory::kindsIn(content), testing::Contains(Name{"oracle"}));

  scenario.run(120);
  EXPECT_EQ(scenario.entity("oracle").appearance().speech, "I knew you would come.");
  EXPECT_EQ(scenario.count(windupOf("curse")), 0);

  const Ticks struck = scenario.runUntil(damageBy("spear"), {Button::Attack});
  scenario.run(400);
  EXPECT_EQ(scenario.ticksOf(tokenChange("locked")), std::vector{struck + 1});
  EXPECT_EQ(scenario.ticksOf(damageBy("curse")), std::vector{struck + 1 + 48});
  EXPECT_EQ(scenario.healthOf("hero"), 80);
}

}  // namespace anabasis
