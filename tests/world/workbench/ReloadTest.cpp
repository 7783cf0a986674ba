#include <algorithm>
#include <array>

#include <gmock/gmock.h>

#include "ai/tokens/AITokenHolder.hpp"
#include "components/health/HealthComponent.hpp"
#include "support/Printing.hpp"
#include "support/Soundness.hpp"
#include "world/workbench/Desk.hpp"
#include "world/workbench/Tuning.hpp"

namespace anabasis {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::string skeletonFileWith(int health, int damage) {
  return R"({"format": 1, "inherits": "walker", "symbol": "s", "health": )" +
         std::to_string(health) +
         R"(, "attacks": {"sword": {"type": "melee", "range": 2, "windup": 0.5, "damage": )" +
         std::to_string(damage) + "}}}";
}

std::string meleeFileWith(int count) {
  return R"({"format": 1, "tag": "AIToken.Attack.Melee", "count": )" + std::to_string(count) + "}";
}

std::string brawlWith(const std::string& old, const std::string& replacement) {
  std::string level = Desk::brawl;
  return level.replace(level.find(old), old.size(), replacement);
}

int tokensInUse(const TokenPool& pool) {
  return pool.count(AIToken::State::Held) + pool.count(AIToken::State::Locked);
}

}  // namespace

TEST(HotReload, ASavedCreatureTakesEffectWithinASecondAndEverybodyKeepsPlaceAndWounds) {
  Desk desk;
  desk.idle(200);
  const Vec2 place = desk.entity("skeleton-1").position();
  const int health = desk.entity("hero").get<HealthComponent>().current();
  ASSERT_LT(health, desk.entity("hero").get<HealthComponent>().max());

  desk.saveFile("creatures/skeleton.json", skeletonFileWith(99, 10));

  EXPECT_EQ(desk.entity("skeleton-1").get<HealthComponent>().max(), 99);
  EXPECT_EQ(desk.entity("skeleton-1").position(), place);
  EXPECT_EQ(desk.entity("hero").get<HealthComponent>().current(), health);
  EXPECT_EQ(desk.bench.now(), 200);
  EXPECT_EQ(desk.live.status(), "Reloaded creatures/skeleton.json");
}

TEST(HotReload, OnlyTheLatestEightKeepTheirContentAndAllCanBeScrubbed) {
  Desk desk;
  std::vector<std::weak_ptr<const Content>> contents;
  for (int health = 101; health <= 112; ++health) {
    desk.idle(2);
    desk.saveFile("creatures/skeleton.json", skeletonFileWith(health, 10));
    contents.emplace_back(desk.bench.loadedContent()->content);
  }
  const auto healthAt = [&desk](Ticks tick) {
    desk.bench.seek(tick);
    return desk.entity("skeleton-1").get<HealthComponent>().max();
  };

  EXPECT_EQ(std::ranges::count_if(contents, [](const auto& each) { return !each.expired(); }), 8);
  EXPECT_EQ(healthAt(13), 106);
  EXPECT_EQ(healthAt(3), 105);
  EXPECT_LT(healthAt(1), 101);
  EXPECT_EQ(healthAt(24), 112);
}

TEST(HotReload, TheScrubberPassesAnOldStretchThatNewerContentEndsEarly) {
  Desk desk;
  desk.idle(2);
  desk.saveFile("tokens/melee.json", meleeFileWith(0));
  desk.sweep(60);
  desk.saveFile("levels/brawl.json",
                brawlWith(R"("spawns": [)", R"("spawns": [{"kind": "exit", "x": 12, "y": 1},)"));
  for (int health = 101; health <= 107; ++health) {
    desk.idle(1);
    desk.saveFile("creatures/skeleton.json", skeletonFileWith(health, 10));
  }
  const std::uint64_t latest = desk.hash();

  desk.bench.seek(50);
  ASSERT_FALSE(desk.bench.isRunning());
  desk.bench.seek(desk.bench.length());

  EXPECT_EQ(desk.bench.now(), 69);
  EXPECT_EQ(desk.hash(), latest);
}

TEST(HotReload, TheDeadStayDead) {
  Desk desk;
  const auto livingSkeletons = [&desk] {
    int count = 0;
    for (const Entity* entity : desk.bench.simulation().scene().entities()) {
      count +=
          entity->identity().kind == Name{"skeleton"} && livingHealthOf(*entity) != nullptr ? 1 : 0;
    }
    return count;
  };
  while (livingSkeletons() == 4) {
    ASSERT_LT(desk.bench.now(), 6000);
    desk.sweep(1);
  }
  const int survivors = livingSkeletons();

  ASSERT_TRUE(desk.live.reload(desk.bench));

  EXPECT_EQ(livingSkeletons(), survivors);
}

TEST(HotReload, ASavedTreeTakesEffect) {
  Desk desk;
  desk.bench.spawn(desk.kind("spartos"), {13.0F, 1.0F});
  desk.idle(5);

  desk.saveFile("behaviors/spartos.behavior", R"({sequence: [{log: {message: "hail"}}, running]})");
  desk.idle(1);

  EXPECT_THAT(desk.live.faults(), testing::IsEmpty());
  EXPECT_THAT(desk.bench.simulation().journal(),
              testing::Contains(testing::VariantWith<journal::Logged>(
                  testing::Field(&journal::Logged::entity, Name{"new-spartos-1"}))));
}

TEST(HotReload, ASavedLevelMovesWhatItMovedAndNobodyElse) {
  Desk desk;
  desk.idle(60);
  const Vec2 place = desk.entity("skeleton-2").position();

  desk.saveFile("levels/brawl.json", brawlWith("#..s..s", "#s....s"));

  EXPECT_EQ(desk.entity("skeleton-1").position(), (Vec2{1.5F, 1.0F}));
  EXPECT_EQ(desk.entity("skeleton-2").position(), place);
}

TEST(HotReload, ANewFileIsANewKindAndARemovedOneGivesWayToTheGames) {
  Desk desk;
  const std::size_t usual = desk.meleePool().tokens().size();
  desk.saveFile("tokens/melee.json", meleeFileWith(5));
  ASSERT_EQ(desk.meleePool().tokens().size(), 5U);

  std::filesystem::remove(desk.folder.path() / "tokens/melee.json");
  desk.saveFile("creatures/giant.json", R"({"format": 1, "inherits": "skeleton", "health": 500})");
  desk.bench.spawn(desk.kind("giant"), {13.0F, 1.0F});

  EXPECT_EQ(desk.entity("new-giant-1").get<HealthComponent>().max(), 500);
  EXPECT_EQ(desk.meleePool().tokens().size(), usual);
}

TEST(HotReload, ABrokenEditLeavesTheOldDefinitionRunningAndGivesFileLineAndCause) {
  const std::vector<std::array<std::string, 3>> edits{
      {"creatures/skeleton.json", "{\"format\": 1,\n\"inherits\": \"wlaker\"}", "\"walker\"?"},
      {"tokens/melee.json", "{\"format\": 1,\n\"tag\" 3}", "not valid JSON"},
      {"behaviors/fight.behavior", "{sequence:\n[chsae]}", "\"chase\"?"},
      {"levels/brawl.json", "{\"format\": 1,\n\"map\": [\"@\", \"%\"]}", "unknown map symbol"}};
  Desk untouched;
  untouched.sweep(200);

  for (const auto& [file, text, cause] : edits) {
    Desk desk;
    desk.sweep(100);
    desk.saveFile(file, text);
    desk.sweep(50);
    desk.bench.seek(0);
    desk.sweep(200);

    EXPECT_THAT(desk.live.faults(),
                testing::Contains(
                    AllOf(HasSubstr(std::filesystem::path{file}.make_preferred().string() + ":2:"),
                          HasSubstr(cause))));
    EXPECT_EQ(desk.hash(), untouched.hash()) << file;
  }
}

TEST(HotReload, MendingTheFileClearsTheFault) {
  Desk desk;
  desk.saveFile("tokens/melee.json", meleeFileWith(-1));
  ASSERT_THAT(desk.live.faults(), ElementsAre(HasSubstr("from 0 to 64")));

  desk.saveFile("tokens/melee.json", meleeFileWith(4));

  EXPECT_THAT(desk.live.faults(), testing::IsEmpty());
  EXPECT_EQ(desk.meleePool().tokens().size(), 4U);
}

TEST(HotReload, NoReloadLeaksAToken) {
  Desk desk;
  for (const int count : {3, 1, 4, 2, 1}) {
    while (tokensInUse(desk.meleePool()) == 0) {
      ASSERT_LT(desk.bench.now(), 3000);
      desk.idle(1);
    }

    desk.saveFile("tokens/melee.json", meleeFileWith(count));

    EXPECT_EQ(desk.meleePool().count(AIToken::State::Free), count);
    int most = 0;
    for (int tick = 0; tick < 240; ++tick) {
      desk.idle(1);
      int holders = 0;
      for (const Entity* entity : desk.bench.simulation().scene().entities()) {
        const auto* holder = entity->find<AITokenHolder>();
        holders += holder != nullptr && holder->hasToken() ? 1 : 0;
      }
      ASSERT_EQ(holders, tokensInUse(desk.meleePool()));
      most = std::max(most, holders);
    }
    EXPECT_THAT(most, AllOf(testing::Ge(std::min(count, 2)), testing::Le(count)));
  }
}

TEST(HotReload, EveryLevelStaysSoundThroughReloadsWithEveryCreatureSpawned) {
  for (const std::string& level : ContentFiles::shipped().namesIn("levels")) {
    Desk desk{level};
    RandomPlayer player{1};
    std::size_t spawned = 0;
    for (const Definition* kind : tuning::creaturesOf(*desk.bench.loadedContent())) {
      spawned +=
          desk.bench.spawn(*kind, desk.entity("hero").position() + Vec2{1.0F, 0.0F}) ? 1U : 0U;
    }
    ASSERT_GT(spawned, 10U) << level;

    for (int tick = 1; tick <= 400; ++tick) {
      desk.bench.tick(player.next());
      if (tick % 130 == 0) {
        desk.bench.reload(desk.bench.loadedContent());
      }
      const Scene& scene = desk.bench.simulation().scene();
      ASSERT_EQ(findLeakedToken(scene) + findMisplaced(scene) + findNonFinite(scene), "") << level;
    }
    const std::uint64_t hash = desk.hash();
    desk.bench.seek(0);
    desk.bench.seek(400);
    EXPECT_EQ(desk.hash(), hash) << level;
  }
}

TEST(HotReload, ScrubbingOverReloadsAndSpawnsRepeatsThem) {
  Desk desk;
  desk.sweep(50);
  desk.bench.spawn(desk.kind("harpy"), {6.0F, 3.0F});
  desk.saveFile("tokens/melee.json", meleeFileWith(1));
  desk.bench.spawn(desk.kind("harpy"), {18.0F, 3.0F});
  desk.sweep(50);
  desk.saveFile("creatures/skeleton.json", skeletonFileWith(99, 1));
  desk.sweep(200);
  const std::uint64_t hash = desk.hash();

  for (const Ticks tick : {0, 49, 50, 75, 100, 299}) {
    desk.bench.seek(tick);
    desk.bench.seek(300);
    EXPECT_EQ(desk.hash(), hash) << tick;
  }
}

TEST(HotReload, AFightBehindGatesGoesOnWithItsWoundedFoe) {
  Desk desk;
  desk.saveFile("levels/brawl.json", R"({"format": 1, "map": [
      "#............#", "#............#", "#............#", "#....@.......#", "##############"],
    "spawns": [{"kind": "gate", "id": "door", "x": 1.5, "y": 1},
      {"kind": "skeleton", "id": "warden", "x": 7, "y": 1, "reserve": true, "with": {"health": 500}},
      {"kind": "encounter", "x": 7, "y": 1,
       "with": {"size": [8, 3], "encounter": {"gates": ["door"], "waves": [["warden"]]}}}]})");
  for (Ticks tick = 0; tick < 90; ++tick) {
    desk.bench.tick(tick % 20 < 10 ? InputFrame{Button::Attack} : InputFrame{});
  }
  const int health = desk.entity("warden").get<HealthComponent>().current();
  ASSERT_LT(health, 500);

  desk.live.reload(desk.bench);
  desk.idle(5);

  EXPECT_EQ(desk.entity("warden").get<HealthComponent>().current(), health);
  EXPECT_EQ(std::ranges::count(desk.bench.simulation().scene().entities(), Name{"warden"},
                               &Entity::label),
            1);
}

TEST(HotReload, TakingOverBeforeAReloadKeepsTheNewestRules) {
  Desk desk;
  desk.idle(100);
  desk.saveFile("tokens/melee.json", meleeFileWith(7));
  desk.bench.seek(50);
  ASSERT_NE(desk.meleePool().tokens().size(), 7U);

  desk.bench.takeOver();

  EXPECT_EQ(desk.meleePool().tokens().size(), 7U);
}

TEST(HotReload, WhatWasSavedWhileNobodyWatchedWaitsToBeAskedFor) {
  Desk desk;
  desk.folder.write("tokens/melee.json", meleeFileWith(7));

  desk.live.resume("brawl");
  desk.live.watch(desk.bench, std::chrono::seconds{5});

  EXPECT_FALSE(desk.bench.isExperiment());
  EXPECT_TRUE(desk.live.isAheadOf(desk.bench));
  desk.live.reload(desk.bench);
  EXPECT_FALSE(desk.live.isAheadOf(desk.bench));
}

TEST(ReplayWithChanges, PlaysTheSameInputAgainstTheEditedCreature) {
  Desk desk;
  desk.saveFile("creatures/skeleton.json", skeletonFileWith(30, 1));
  desk.idle(600);
  desk.saveFile("creatures/skeleton.json", skeletonFileWith(30, 2));

  desk.bench.replayWithChanges();

  const auto [before, after] = desk.bench.comparison().value_or(Workbench::Comparison{});
  EXPECT_GT(before.damageTaken, 0);
  EXPECT_EQ(after.damageTaken, 2 * before.damageTaken);
  EXPECT_EQ(desk.bench.now(), 0);

  const Content edited{ContentFiles::shipped(desk.folder.path())};
  anabasis::Run fresh{edited, Recording{.level = "brawl"}};
  desk.sweep(600);
  while (fresh.ticks() < 600) {
    fresh.tick({});
  }
  EXPECT_EQ(desk.hash(), fresh.simulation().hash());
}

TEST(ReplayWithChanges, WithoutAnyItFindsNoDifference) {
  Desk desk;
  desk.sweep(600);

  desk.bench.replayWithChanges();

  const auto [before, after] = desk.bench.comparison().value_or(Workbench::Comparison{});
  EXPECT_GT(before.foesKilled + before.attacksFaced, 0);
  EXPECT_EQ(after, before);
}

}  // namespace anabasis
