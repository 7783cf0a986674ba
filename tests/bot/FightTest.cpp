#include <gmock/gmock.h>

#include "bot/Bout.hpp"
#include "bot/perception/Senses.hpp"

namespace anabasis {
namespace {

/// Enough health for any kind to attack several times.
Layout sturdyFoe(const std::string& kind) {
  const float height = kind.ends_with("harpy") ? 5.0F : 1.0F;
  return hallWith({spawn(kind, 30, height, R"("id": "foe", "with": {"health": 250})")});
}

/// One foe alone is often dead before it has had its chance.
Layout pairOf(const std::string& kind) {
  Layout layout = sturdyFoe(kind);
  layout.spawns.push_back(spawn(kind, 36, kind.ends_with("harpy") ? 5.0F : 1.0F));
  return layout;
}

/// The foe stands where it cannot come at the hero, behind gates that only its death opens.
Layout lockedInWith(const std::string& foe) {
  return {.map = {"##############################################",
                  "####.....................................#####",
                  "####.....................................#####",
                  "####.....................................#####",
                  "####.....................................#####",
                  "####..........................=======....#####",
                  "####.....................................#####",
                  "####.....................................#####",
                  "####....................======...........#####",
                  "#............................................#",
                  "#............................................#",
                  "#.................=====......................#",
                  "#............................................#",
                  "#@.........................................E.#",
                  "##############################################"},
          .spawns = {spawn("gate", 3.5F, 1, R"("id": "west", "with": {"size": [1, 5]})"),
                     spawn("gate", 41.5F, 1, R"("id": "east", "with": {"size": [1, 5]})"),
                     spawn("encounter", 22, 1, R"("with": {"size": [30, 13], "encounter":
                           {"gates": ["west", "east"], "waves": [["foe"]]}})"),
                     spawn("medikit", 6), spawn("medikit", 39),
                     spawn(foe, 35, 10, R"("id": "foe", "reserve": true)")}};
}

}  // namespace

class BotAgainst : public testing::TestWithParam<std::string> {};

TEST_P(BotAgainst, TheCarefulOneWinsWithLessDamageThanTheCareless) {
  int carefulDamage = 0;
  int carelessDamage = 0;
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    Layout layout = pairOf(GetParam());
    layout.settings.seed = seed;
    Bout careful{BotStyle::Careful, layout};
    Bout careless{BotStyle::Careless, layout};

    EXPECT_TRUE(careful.play());
    careless.play();

    EXPECT_EQ(careful.count(deathOf("foe")), 1);
    EXPECT_EQ(careful.count(deathOf("hero")), 0);
    carefulDamage += careful.damageTaken();
    carelessDamage += careless.damageTaken();
  }
  EXPECT_LT(carefulDamage, carelessDamage);
}

TEST(BotFight, TheCarefulOneGetsPastAShieldWithoutBreakingIt) {
  Bout bout{BotStyle::Careful,
            hallWith({spawn("shield_bearer", 30, 1,
                            R"("id": "foe", "with": {"shield": {"strength": 0}})")})};

  EXPECT_TRUE(bout.play());
  EXPECT_EQ(bout.count(deathOf("foe")), 1);
}

TEST(BotFight, TheNoviceLetsAboutOneAttackInThreeThroughAndSeldomParries) {
  Layout layout = hallWith(
      {spawn("skeleton", 30, 1, R"("with": {"health": 100000, "movement": {"lightness": 0}})")});
  Bout novice{BotStyle::Novice, layout};
  Bout careful{BotStyle::Careful, layout};
  novice.play(240 * ticksPerSecond);
  careful.play(240 * ticksPerSecond);

  const int blows = novice.count(strikeOf("sword"));
  ASSERT_GT(blows, 40);
  EXPECT_THAT(100 * novice.count(damageBy("sword")) / blows,
              testing::AllOf(testing::Ge(20), testing::Le(60)));
  EXPECT_LT(2 * novice.count(defence("parried")), careful.count(defence("parried")));
}

INSTANTIATE_TEST_SUITE_P(Kinds, BotAgainst,
                         testing::Values("skeleton", "ranged_skeleton", "minotaur", "centaur",
                                         "cyclops", "medusa", "cerberus", "zeus", "harpy",
                                         "ranged_harpy", "talos", "bronze_boar", "spartos",
                                         "shield_bearer", "pikeman", "hound"),
                         [](const auto& kind) { return kind.param; });

TEST(BotFight, BothFinishALockedFightWithAFoeOnAnotherTier) {
  for (const BotStyle style : {BotStyle::Careful, BotStyle::Careless}) {
    for (const char* kind : {"ranged_skeleton", "ranged_harpy", "harpy", "talos", "bronze_boar"}) {
      Bout bout{style, lockedInWith(kind)};

      EXPECT_TRUE(bout.play()) << kind;
      EXPECT_EQ(bout.count(deathOf("foe")), 1) << kind;
    }
  }
}

TEST(BotFight, BothGoUpToAFoeThatTheCornerOfAStepShields) {
  for (const BotStyle style : {BotStyle::Careful, BotStyle::Careless}) {
    for (const float x : {10.2F, 10.3F, 10.4F, 10.5F, 10.6F, 10.7F}) {
      Bout bout{style,
                {.map = {"#..................#", "#..................#", "#..................#",
                         "#................E.#", "#.........##########", "#.@.......##########",
                         "####################"},
                 .spawns = {spawn("ranged_skeleton", x, 3,
                                  R"("id": "foe", "with": {"movement": {"walk": 0, "run": 0}})")}}};

      EXPECT_TRUE(bout.play(15 * ticksPerSecond)) << x;
      EXPECT_EQ(bout.count(deathOf("foe")), 1) << x;
    }
  }
}

TEST(BotFight, BothGiveUpOnAFoeThatNeverWeakens) {
  for (const BotStyle style : {BotStyle::Careful, BotStyle::Careless}) {
    Bout bout{style, hallWith({spawn("centaur", 20, 1, R"("with": {"health": 1, "mortality":
        {"immortal": true}, "movement": {"lightness": 0}})")})};

    EXPECT_TRUE(bout.play(30 * ticksPerSecond));
  }
}

TEST(BotFight, AWindupChangesNoInputForAQuarterOfASecond) {
  Scenario scenario{hallWith({spawn("cyclops", 18)})};
  Bot warned{BotStyle::Careful, shippedContent(), scenario.simulation().level()};
  Bot unwarned{BotStyle::Careful, shippedContent(), scenario.simulation().level()};
  std::optional<Ticks> shownAt;
  bool differs = false;
  while (!differs && scenario.now() < 600) {
    View view = scenario.simulation().view();
    const InputFrame input = warned.answer(view);
    for (ActorView& actor : view.actors) {
      if (!shownAt && !actor.appearance.warnings.empty()) {
        shownAt = scenario.now();
      }
      actor.appearance.warnings.clear();
    }
    differs = input != unwarned.answer(view);
    scenario.run(differs ? 0 : 1, input);
  }

  EXPECT_TRUE(differs);
  EXPECT_GE(scenario.now() - shownAt.value_or(600), 15);
}

TEST(BotFight, NothingThatAFoeDoesIsPerceivedForExactlyAQuarterOfASecond) {
  Scenario scenario{hallWith({spawn("skeleton", 13.5F)})};
  const Level& level = scenario.simulation().level();
  const bot::KindCatalogue kinds{shippedContent(), level};
  bot::Senses senses{kinds, level.map};
  const auto seesTheWindup = [&] {
    const bot::Situation& situation = senses.perceive(scenario.simulation().view());
    return !situation.foes.empty() && situation.foes.front().isCommitted;
  };
  while (!seesTheWindup() && scenario.now() < 600) {
    scenario.run(1);
  }

  // A tick's events first show in the view after it.
  EXPECT_EQ(scenario.now(), scenario.ticksOf(windupOf("sword")).at(0) + 1 + 15);
}

TEST(BotFight, TheCarefulOneAnswersEachAttackInItsOwnWay) {
  const std::vector<std::pair<std::string, Button>> answers{
      {"skeleton", Button::Shield}, {"cyclops", Button::Jump}, {"centaur", Button::Special}};
  for (const auto& [kind, button] : answers) {
    Bout bout{BotStyle::Careful, sturdyFoe(kind)};
    bout.play();
    EXPECT_TRUE(bout.hasUsed(button)) << kind;
  }
}

TEST(BotFight, TheCarefulOneParries) {
  Bout bout{BotStyle::Careful, sturdyFoe("skeleton")};
  bout.play();

  // Its death may cancel one attack, and only a parry cancels more.
  EXPECT_GE(bout.count(attackPhase("sword", "cancel")), 2);
}

TEST(BotFight, TheCarelessOneOnlyThrusts) {
  Layout layout = hallWith({spawn("hermes", 16), spawn("minotaur", 30), spawn("cyclops", 45)});
  layout.progress.belongings = {.gold = 100, .owned = {{"health_potion", 2}}};
  Bout bout{BotStyle::Careless, layout};

  EXPECT_TRUE(bout.play());
  for (const Button button :
       {Button::Shield, Button::Dash, Button::Special, Button::Item, Button::Interact}) {
    EXPECT_FALSE(bout.hasUsed(button)) << buttonNames.at(static_cast<std::size_t>(button));
  }
}

TEST(BotFight, OnlyAProjectileIsTakenForAMissile) {
  const bot::KindCatalogue kinds{shippedContent(), Level{}};

  EXPECT_EQ(kinds.of({.identity = {.kind = "projectile"}}).role, bot::Role::Missile);
  EXPECT_EQ(kinds.of({.identity = {.kind = "tool"}}).role, bot::Role::Scenery);
}

TEST(BotFight, AMissilesNameChangesNothing) {
  const auto fightAgainst = [](const std::string& sprite) {
    Bout bout{
        BotStyle::Careful,
        hallWith({spawn(
            "ranged_skeleton", 30, 1,
            R"("with": {"health": 80, "attacks": {"arrow": {"speed": 8, "cooldown": 1}}, "tasks": [{"type": "ranged", "priority": 16, "projectile": ")" +
                sprite + R"("}]})")})};
    EXPECT_TRUE(bout.play());
    EXPECT_GT(bout.count(strikeOf("arrow")), 0);
    return bout.inputs();
  };
  const std::vector<InputFrame> usual = fightAgainst("arrow");

  EXPECT_TRUE(fightAgainst("javelin") == usual);
  EXPECT_TRUE(fightAgainst("shockwave") == usual);
}

TEST(BotFight, NeitherHurtsABystander) {
  for (const BotStyle style : {BotStyle::Careful, BotStyle::Careless}) {
    Bout bout{style, hallWith({spawn("wizard", 22), spawn("skeleton", 24), spawn("satyr", 34),
                               spawn("urn", 34), spawn("ranged_skeleton", 38)})};

    EXPECT_TRUE(bout.play());
    EXPECT_EQ(bout.healthOf("wizard"), 50);
    EXPECT_EQ(bout.healthOf("satyr"), 50);
  }
}

TEST(BotFight, AHeroWhoIsKnockedOntoTheVeryCornerOfAPlatformGoesOn) {
  for (int thousandths = 315; thousandths <= 350; ++thousandths) {
    Layout layout = hallWith({});
    layout.map[10].replace(38, 6, "======");
    layout.spawns[0] = spawn("hero", 42, 4);
    Bout bout{BotStyle::Careful, layout};
    bout.play(2);
    bout.teleport("hero", {44.0F + static_cast<float>(thousandths) / 1000, 4});
    bout.run(5);

    EXPECT_TRUE(bout.play(20 * ticksPerSecond)) << thousandths;
  }
}

}  // namespace anabasis
