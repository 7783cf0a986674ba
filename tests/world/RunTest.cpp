#include <functional>

#include <gmock/gmock.h>

#include "components/health/HealthComponent.hpp"
#include "data/Json.hpp"
#include "support/Pattern.hpp"
#include "support/Printing.hpp"
#include "support/Program.hpp"
#include "support/TemporaryFolder.hpp"
#include "world/run/Run.hpp"

namespace anabasis {
namespace {

class Campaign : public testing::Test {
 protected:
  Campaign() {
    folder.write("campaign.json", R"({"format": 1, "levels": ["first", "Second"]})");
    folder.write("levels/first.json",
                 R"({"format": 1, "map": [".@.o..K...o......E..", "####################"]})");
    folder.write("levels/second.json",
                 R"({"format": 1, "map": [".@.o...K...E..", "##############"]})");
  }

  static void runRight(anabasis::Run& run, const std::function<bool()>& until) {
    for (int tick = 0; tick < 600 && !until(); ++tick) {
      run.tick({Button::Right});
    }
    ASSERT_TRUE(until());
  }

  Content load() const { return Content{ContentFiles::shipped(folder.path())}; }

  TemporaryFolder folder;
};

}  // namespace

TEST_F(Campaign, CarriesBelongingsThroughItsLevelsAndEndsAfterTheLast) {
  const Content content = load();
  anabasis::Run run{content, campaignFrom({})};

  runRight(run, [&] { return run.levelIsFinished(); });
  const Ticks first = run.ticks();
  EXPECT_EQ(run.outcome(), Outcome::Running);
  EXPECT_EQ(run.savedGame().level, "second");
  EXPECT_EQ(run.savedGame().checkpoint, Name{});
  run.enterNextLevel();
  runRight(run, [&] { return run.levelIsFinished(); });

  const SavedGame end = run.savedGame();
  EXPECT_EQ(run.outcome(), Outcome::Finished);
  EXPECT_TRUE(end.finished);
  EXPECT_EQ(end.progress.belongings.gold, 3);
  EXPECT_EQ(end.tallies.at("first").ticks, first);
  EXPECT_EQ(end.total().ticks, run.ticks());
}

TEST_F(Campaign, GoesOnFromTheCheckpointWithItsTimeAndDeathsAndNothingToTakeTwice) {
  const Content content = load();
  anabasis::Run run{content, campaignFrom({.difficulty = Difficulty::Hard, .seed = 7})};
  runRight(run, [&] { return run.isWorthSaving(); });
  EXPECT_EQ(run.savedGame().checkpoint, "checkpoint-1");
  run.simulation().scene().hero()->get<HealthComponent>().drain(1000, {}, "hazard");
  runRight(run, [&] { return run.savedGame().progress.belongings.gold == 2; });
  const SavedGame left = readSavedGame(parseJson(toJson(run.savedGame()), "save"));

  anabasis::Run again{content, campaignFrom(left)};

  EXPECT_EQ(again.simulation().scene().hero()->position().x, 6.5F);
  EXPECT_EQ(again.simulation().settings().difficulty, Difficulty::Hard);
  EXPECT_EQ(again.savedGame(), left);
  runRight(again, [&] { return again.levelIsFinished(); });
  EXPECT_EQ(again.savedGame().progress.belongings.gold, 2);
  EXPECT_EQ(again.levelTally().deaths, 1);
  EXPECT_EQ(again.levelTally().ticks, run.ticks() + again.ticks());
}

TEST_F(Campaign, StartsTheLevelAgainIfItHasLostTheSavesCheckpoint) {
  const Content content = load();
  for (const char* lost : {"checkpoint-9", "coin-2"}) {
    const anabasis::Run run{content, campaignFrom({.level = "first", .checkpoint = Name{lost}})};
    EXPECT_EQ(run.simulation().scene().hero()->position().x, 1.5F);
  }
}

TEST_F(Campaign, IsRecordedAndReplayedByTheSimulator) {
  const std::string input =
      folder.write("in.json", R"({"format": 1, "inputs": [{"tick": 0, "hold": ["right"]}]})");
  const std::string recording = (folder.path() / "out.json").string();

  const ProgramResult first =
      runProgram("anabasis-sim", {"run", "--campaign", "--content", folder.path().string(),
                                  "--input", input, "--record", recording});
  const ProgramResult again = runProgram(
      "anabasis-sim", {"run", "--content", folder.path().string(), "--input", recording});

  EXPECT_THAT(
      first.out,
      containsPattern(R"("level":"first"[\s\S]*"level":"second"[\s\S]*"outcome":"finished")"));
  EXPECT_EQ(again.out, first.out);
  EXPECT_EQ(runProgram("anabasis-sim", {"run", "dungeon", "--campaign"}).status, 2);
}

TEST_F(Campaign, RefusesAnUnknownARepeatedOrNoLevel) {
  for (const auto& [levels, cause] : {std::pair{R"(["frist"])", R"("first")"},
                                      {R"(["first", "first"])", "only once"},
                                      {"[]", "at least one"}}) {
    folder.write("campaign.json", std::string{R"({"format": 1, "levels": )"} + levels + "}");
    EXPECT_THAT([this] { load().campaign(); },
                testing::ThrowsMessage<DataError>(testing::AllOf(
                    testing::HasSubstr("campaign.json:1:"), testing::HasSubstr(cause))));
  }
}

}  // namespace anabasis
