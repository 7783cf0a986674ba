#include <algorithm>

#include <gmock/gmock.h>

#include "ai/tokens/AITokenHolder.hpp"
#include "world/workbench/Desk.hpp"
#include "world/workbench/Tuning.hpp"

namespace anabasis {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

tuning::Pool meleeSettingsAt(const Desk& desk) {
  const auto pools =
      tuning::poolsOf(desk.live.editor(), *desk.bench.loadedContent(), Difficulty::Normal);
  return *std::ranges::find(pools, Name{"AIToken.Attack.Melee"},
                            [](const tuning::Pool& pool) { return pool.data.tag; });
}

void givePriority(Desk& desk, const Name& label, int priority) {
  const auto holders = tuning::holdersOf(desk.live.editor(), *desk.bench.loadedContent());
  desk.live.tryEdit(tuning::findHolder(holders, desk.entity(label).identity())->changedTo(priority),
                    desk.bench);
}

int holderPriorityAt(const Desk& desk, const Name& label) {
  return desk.entity(label).get<AITokenHolder>().settings().priority;
}

}  // namespace

TEST(Tuning, AnEditTakesEffectAtOnceAndReachesTheFolderOnlyWhenSaved) {
  Desk desk;
  const std::filesystem::path file = desk.folder.path() / "tokens/melee.json";

  desk.live.tryEdit(meleeSettingsAt(desk).count.changedTo(9), desk.bench);
  EXPECT_EQ(desk.meleePool().tokens().size(), 9U);
  EXPECT_FALSE(std::filesystem::exists(file));
  desk.live.save();

  EXPECT_THAT(readWholeFile(file), HasSubstr(R"("normal": 9)"));
  EXPECT_THAT(desk.live.editor().edits(), testing::IsEmpty());
}

TEST(Tuning, SavingKeepsAllElseThatTheFileSaysEvenIfItChangedMeanwhile) {
  Desk desk;
  const std::string head = R"({"format": 1, "tag": "AIToken.Attack.Melee", )";
  desk.saveFile("tokens/melee.json", head + R"("count": 2})");
  desk.live.tryEdit(meleeSettingsAt(desk).count.changedTo(5), desk.bench);
  desk.live.tryEdit(meleeSettingsAt(desk).count.changedTo(4), desk.bench);
  desk.saveFile("tokens/melee.json", head + R"("count": 2, /* mine */ "lease": 20})");

  desk.live.save();

  EXPECT_EQ(readWholeFile(desk.folder.path() / "tokens/melee.json"),
            head + R"("count": {"easy": 2, "normal": 4, "hard": 2}, /* mine */ "lease": 20})");
}

TEST(Tuning, AValueThatIsChangedInTheFileOverrulesAnEarlierUnsavedEdit) {
  Desk desk;
  const std::string head = R"({"format": 1, "tag": "AIToken.Attack.Melee", )";
  desk.saveFile("tokens/melee.json", head + R"("count": 2})");
  desk.live.tryEdit(meleeSettingsAt(desk).count.changedTo(5), desk.bench);
  desk.live.tryEdit(meleeSettingsAt(desk).count.changedTo(4), desk.bench);
  desk.live.tryEdit(tuning::withCondition(meleeSettingsAt(desk).acquire, R"("inFairZone")"),
                    desk.bench);
  desk.saveFile("tokens/melee.json", head + R"("count": 7})");

  desk.live.reload(desk.bench);
  EXPECT_EQ(desk.meleePool().tokens().size(), 7U);
  desk.live.save();

  EXPECT_EQ(readWholeFile(desk.folder.path() / "tokens/melee.json"),
            head + R"("count": 7, "acquire": "inFairZone"})");
}

TEST(Tuning, ASaveNeverWritesOverAValueThatWasChangedAnInstantBefore) {
  Desk desk;
  const std::string mine = R"({"format": 1, "tag": "AIToken.Attack.Melee", "count": 7})";
  desk.live.tryEdit(meleeSettingsAt(desk).count.changedTo(5), desk.bench);
  desk.folder.write("tokens/melee.json", mine);

  desk.live.save();

  EXPECT_EQ(readWholeFile(desk.folder.path() / "tokens/melee.json"), mine);
  EXPECT_TRUE(desk.live.isAheadOf(desk.bench));
}

TEST(Tuning, ALevelsOwnCountIsChangedInTheLevel) {
  Desk desk;
  desk.saveFile("levels/brawl.json",
                R"({"tokens": {"aitoken.attack.melee": 1},)" + std::string{Desk::brawl}.substr(1));

  desk.live.tryEdit(meleeSettingsAt(desk).count.changedTo(6), desk.bench);
  desk.live.save();

  EXPECT_EQ(desk.meleePool().tokens().size(), 6U);
  EXPECT_THAT(readWholeFile(desk.folder.path() / "levels/brawl.json"), HasSubstr(R"("normal": 6)"));
}

TEST(Tuning, AConditionThatNobodyMeetsStopsEveryAttack) {
  Desk desk;

  desk.live.tryEdit(tuning::withCondition(meleeSettingsAt(desk).acquire, R"({"recentlyHurt": 1})"),
                    desk.bench);
  desk.idle(400);
  EXPECT_EQ(desk.bench.tape().score.attacksFaced, 0);
  desk.live.tryEdit(tuning::withCondition(meleeSettingsAt(desk).acquire, ""), desk.bench);
  desk.idle(100);

  EXPECT_GT(desk.bench.tape().score.attacksFaced, 0);
}

TEST(Tuning, AMisspeltConditionIsNotKept) {
  Desk desk;

  desk.live.tryEdit(tuning::withCondition(meleeSettingsAt(desk).acquire, R"({"distanse": 3})"),
                    desk.bench);

  EXPECT_THAT(desk.live.faults(), ElementsAre(HasSubstr(R"(did you mean "distance"?)")));
  EXPECT_THAT(desk.live.editor().edits(), testing::IsEmpty());
  EXPECT_FALSE(desk.bench.isExperiment());
}

TEST(Tuning, AnEditOfASpawnThatLeavesItsFileIsDroppedAndTheOthersStand) {
  Desk desk{"token-arena"};
  givePriority(desk, "veteran", 9);
  desk.live.tryEdit(meleeSettingsAt(desk).count.changedTo(5), desk.bench);
  desk.saveFile("levels/token-arena.json", R"({"format": 1, "map": ["@.", "##"], "spawns": []})");

  desk.live.reload(desk.bench);

  EXPECT_THAT(desk.live.faults(), testing::IsEmpty());
  EXPECT_EQ(desk.live.editor().edits().size(), 1U);
}

TEST(Tuning, APriorityIsTheKindsUnlessTheLevelGivesTheSpawnItsOwn) {
  Desk desk{"token-arena"};
  desk.bench.spawn(desk.kind("skeleton"), {20.0F, 4.0F});

  givePriority(desk, "new-skeleton-1", 8);
  givePriority(desk, "veteran", 9);
  desk.live.save();

  EXPECT_EQ(holderPriorityAt(desk, "new-skeleton-1"), 8);
  EXPECT_EQ(holderPriorityAt(desk, "veteran"), 9);
  EXPECT_LT(holderPriorityAt(desk, "captain"), 8);
  EXPECT_THAT(readWholeFile(desk.folder.path() / "creatures/skeleton.json"),
              HasSubstr(R"("priority": 8)"));
  EXPECT_THAT(readWholeFile(desk.folder.path() / "levels/token-arena.json"),
              HasSubstr(R"("priority": 9)"));
}

TEST(Tuning, ASaveThatFailsSaysWhyAndKeepsTheEdit) {
  Desk desk;
  desk.live.tryEdit(meleeSettingsAt(desk).count.changedTo(9), desk.bench);
  desk.folder.write("tokens", "a file where the folder should be");

  desk.live.save();

  EXPECT_THAT(desk.live.faults(), ElementsAre(HasSubstr("melee.json: cannot be written")));
  EXPECT_EQ(desk.live.editor().edits().size(), 1U);
}

TEST(Tuning, ANewKindStartsAsAnHeirAndNeverWritesOverAnother) {
  Desk desk;

  EXPECT_TRUE(desk.live.createDerivedKind("slinger", desk.kind("skeleton"), desk.bench));
  EXPECT_EQ(desk.kind("slinger").identity.title, "Slinger");
  EXPECT_FALSE(desk.live.createDerivedKind("slinger", desk.kind("harpy"), desk.bench));
  EXPECT_FALSE(desk.live.createDerivedKind("../up", desk.kind("harpy"), desk.bench));

  EXPECT_THAT(readWholeFile(desk.folder.path() / "creatures/slinger.json"), HasSubstr("skeleton"));
}

}  // namespace anabasis
